import { FOUNDATION, type Move } from '../../engine/move';
import type { PileId, PileKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { type PackedFace, packFace, unpackFace } from '../search/face';
import { CELL, FIRST_FACE, HOME, type Host } from './packed-move';

interface Stack {
  readonly id: PileId;
  readonly kind: PileKind;
  readonly cards: PackedFace[];
}

/** Turns moves from host to host into the engine's, which name the piles. */
export class Speller {
  readonly moves: Move[] = [];
  private readonly stacks: Stack[];
  /** By face. */
  private readonly holders: Stack[] = [];

  constructor({ piles }: AnyPosition) {
    this.stacks = piles.map(({ id, kind, up }) => ({ id, kind, cards: up.map(packFace) }));
    for (const stack of this.stacks) for (const card of stack.cards) this.holders[card] = stack;
  }

  add(card: PackedFace, host: Host): void {
    const source = this.holders[card]!;
    const target = host === HOME ? undefined : this.stackOf(host);
    for (const carried of source.cards.splice(source.cards.indexOf(card))) {
      target?.cards.push(carried);
      if (target) this.holders[carried] = target;
    }
    this.moves.push({ card: unpackFace(card), from: source.id, to: target?.id ?? FOUNDATION });
  }

  private stackOf(host: Host): Stack {
    if (host >= FIRST_FACE) return this.holders[host]!;
    const wanted = host === CELL ? 'cell' : 'column';
    return this.stacks.find(({ kind, cards }) => kind === wanted && cards.length === 0)!;
  }
}
