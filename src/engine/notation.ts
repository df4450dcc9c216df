import { standInShown } from './board';
import { type Card, DECK, type Face, faceOf, hasCopies } from './card';
import type { Fault } from './fault';
import { DRAW, type Move, type Step } from './move';
import { failure, type Outcome, success } from './outcome';
import { type AnyPile, STOCK } from './pile';
import type { AnyPosition, Position } from './position';
import { applyMove, faultOf, isIdle } from './rules';
import { hasStandardNotation, isStandardMove, replayStandard } from './standard-notation';

export type { Step };

/** `9C-4`, `AS-F`, `9C-A` or `S`. With two decks the card's pile follows it: `9C3-10`. An idle move is `9C_4`. */
export function formatMove(move: Move): string {
  if (!move.card) return STOCK;
  return `${faceOf(move.card)}${hasCopies(move.card) ? move.from : ''}${move.isIdle ? '_' : '-'}${move.to}`;
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join('.');
}

/** Splits a list of moves at dots, commas and spaces. */
export function splitMoves(text: string): string[] {
  return text.split(/[.,\s]+/).filter((word) => word !== '');
}

/** A card or a move as people type it, in capitals and with `T` for `10`. */
export function inNotation(text: string): string {
  return text.trim().toUpperCase().replace(/^10/, 'T');
}

const CARD_MOVE = /^([2-9TJQKA][CSHD])([1-9]\d?|[A-DWR])?([-_])([1-9]\d?|[A-DF])$/;

/** Why a written move cannot be played. */
export type BadMove =
  | { readonly kind: 'illegal'; readonly written: string; readonly fault: Fault }
  | { readonly kind: 'unreadable'; readonly written: string; readonly notation: 'one-deck' | 'two-decks' | 'standard' };

/** A bad move, and its place in a list, from 1. */
export type BadLine = BadMove & { readonly number: number };

/** Reads a legal move. */
export function parseMove(position: AnyPosition, text: string): Outcome<Move, BadMove> {
  const written = inNotation(text);
  const illegal = (fault: Fault): Outcome<never, BadMove> => failure({ kind: 'illegal', written, fault });
  const ifLegal = (move: Move): Outcome<Move, BadMove> => {
    const fault = faultOf(position, move);
    return fault ? illegal(fault) : success(move);
  };
  if (written === STOCK) return ifLegal(DRAW);

  const [, face, from, link, to] = CARD_MOVE.exec(written) ?? [];
  const needsPile = position.variant.deck.length > DECK.length;
  if (!face || !to || (needsPile && !from))
    return failure({ kind: 'unreadable', written: text, notation: needsPile ? 'two-decks' : 'one-deck' });
  for (const pile of position.piles) {
    const card = (!from || pile.id === from) && topmost(pile, face);
    if (!card) continue;
    const move = { card, from: pile.id, to };
    return link === '_' && isIdle(faultOf(position, move)) ? success({ ...move, isIdle: true }) : ifLegal(move);
  }
  const card = face as Face;
  return illegal(from ? { kind: 'not-in-pile', card, pile: from } : { kind: 'face-down', card });
}

/** Of two copies in one pile, only the upper can ever be lifted. */
function topmost({ up }: AnyPile, face: string): Card | undefined {
  for (let depth = up.length - 1; depth >= 0; depth--) if (up[depth]?.startsWith(face)) return up[depth];
  return undefined;
}

/** Plays written moves through the rules, and names the first that is unreadable or illegal. */
export function replay(start: Position, written: readonly string[]): Outcome<Step[], BadLine> {
  if (hasStandardNotation(start) && isStandardMove(written[0] ?? '')) {
    const played = replayStandard(start, written);
    if (played.ok) return played;
    const { fault, ...move } = played.error;
    return failure(fault ? { ...move, kind: 'illegal', fault } : { ...move, kind: 'unreadable', notation: 'standard' });
  }
  const steps: Step[] = [];
  let position = start;
  for (const text of written) {
    const move = parseMove(position, text);
    if (!move.ok) return failure({ ...move.error, number: steps.length + 1 });
    const after = applyMove(position, move.value);
    if (standInShown(position, after)) {
      return failure({
        kind: 'illegal',
        written: inNotation(text),
        fault: { kind: 'not-entered' },
        number: steps.length + 1,
      });
    }
    position = after;
    steps.push({ move: move.value, position });
  }
  return success(steps);
}
