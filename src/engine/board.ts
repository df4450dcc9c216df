import { type Card, DECK, type Face, faceOf, rankOf } from './card';
import type { Deal } from './deal';
import { type Impossible, whyImpossible } from './impossible';
import { failure, type Outcome, success } from './outcome';
import { type AnyPile, type MaybeCard, type Pile, pileHolding, pilesOfKind } from './pile';
import type { AnyPosition, Position } from './position';
import { boardFromJson, positionToJson } from './position-json';
import type { Variant } from './variant';

/** A position as someone gave it: faces only, with `null` for each face-down card that was not entered. */
export type Board = AnyPosition;

/** Numbers the copies of each face, and puts the cards that are left over where none was entered. */
export function fillBoard({ variant, piles }: Board): Position {
  const spare = [...variant.deck];
  const take = (face: Card): Card => {
    const index = spare.findIndex((card) => faceOf(card) === faceOf(face));
    return index < 0 ? face : (spare.splice(index, 1)[0] as Card);
  };
  const numbered = piles.map((pile) => ({
    ...pile,
    down: pile.down.map((face) => face && take(face)),
    up: pile.up.map(take),
  }));
  const leftOver = [...spare];
  const filled = numbered.map((pile) => ({ ...pile, down: pile.down.map((card) => card ?? (spare.shift() as Card)) }));
  const standIns = leftOver.slice(0, leftOver.length - spare.length);
  // If one face is all that is left, it is no guess.
  return new Set(standIns.map(faceOf)).size > 1 ? { variant, piles: filled, standIns } : { variant, piles: filled };
}

/** The first stand-in that has come face up on the way to `after`, and the pile that it lay in `before`. */
export function standInShown(before: Position, after: Position): { card: Card; pile: Pile } | undefined {
  if (!before.standIns) return undefined;
  // The stock's come first, since what a row turns up in the columns depends on them.
  for (const pile of [...pilesOfKind(before.piles, 'stock'), ...before.piles]) {
    const card = [...pile.down]
      .reverse()
      .find((one) => before.standIns?.includes(one) && pileHolding(after.piles, one));
    if (card) return { card, pile };
  }
  return undefined;
}

// A board's code is only letters and digits, so that it survives in a link. Links are shared: never change it.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const [NEXT_PILE, FACE_UP, UNKNOWN] = ['0', '1', '2'];

/** What a pile holds. While a board is being entered, a face-up card can be missing too. */
export interface Cards {
  readonly down: readonly MaybeCard[];
  readonly up: readonly MaybeCard[];
}

export function encodePiles(piles: readonly Cards[]): string {
  const spell = (cards: readonly MaybeCard[]): string =>
    cards.map((card) => (card ? LETTERS[DECK.indexOf(faceOf(card))] : UNKNOWN)).join('');
  return piles.map(({ down, up }) => (down.length > 0 ? spell(down) + FACE_UP : '') + spell(up)).join(NEXT_PILE);
}

export function dealOfBoard({ variant, piles }: Board): Deal {
  return { variant: variant.id, seed: '', board: encodePiles(piles) };
}

export function decodePiles(code: string): Cards[] {
  const read = (letters = ''): (Face | null)[] => [...letters].map((letter) => DECK[LETTERS.indexOf(letter)] ?? null);
  return code.split(NEXT_PILE).map((pile) => {
    const [up, down] = pile.split(FACE_UP).reverse();
    return { down: read(down), up: read(up) };
  });
}

/** Passes through JSON, which can only say what a game's piles can hold. Blank face-up places are dropped. */
export function boardOfPiles(variant: Variant, cards: readonly Cards[]): Board {
  const piles = variant.deal(variant.deck).map((pile, at): AnyPile => {
    const { down = [], up = [] } = cards[at] ?? {};
    return { ...pile, down, up: up.filter((card) => card !== null) };
  });
  const first = pilesOfKind(piles, 'foundation').find(({ up }) => up[0])?.up[0];
  const base = variant.dealsBase && first ? rankOf(first) : undefined;
  return boardFromJson(variant, { ...positionToJson({ variant, piles }), base });
}

export type BadCode = Impossible | { readonly kind: 'bad-code' };

export function decodeBoard(variant: Variant, code: string): Outcome<Board, BadCode> {
  const board = boardOfPiles(variant, decodePiles(code));
  // A code that comes back unchanged holds nothing that its game's piles could not.
  return encodePiles(board.piles) === code ? checked(board) : failure({ kind: 'bad-code' });
}

export function checked(board: Board): Outcome<Board, Impossible> {
  const problem = whyImpossible(board);
  return problem ? failure(problem) : success(board);
}
