import { type Card, DECK, type Face, faceOf, rankOf } from './card';
import { type Impossible, whyImpossible } from './impossible';
import { failure, type Outcome, success } from './outcome';
import type { AnyPile, MaybeCard } from './pile';
import type { AnyPosition, Position } from './position';
import { boardFromJson, positionToJson } from './position-json';
import type { Variant } from './variant';

/** A position as someone gave it: faces only, with `null` for each face-down card that was not entered. */
export type Board = AnyPosition;

export interface FilledBoard {
  readonly position: Position;
  /** The cards that only stand in for those not entered. Nothing that is said to the player may depend on them. */
  readonly unentered: readonly Card[];
}

/** Numbers the copies of each face, and puts the cards that are left over where none was entered. */
export function fillBoard({ variant, piles }: Board): FilledBoard {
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
  const standIns: Card[] = [];
  const standIn = (): Card => spare[standIns.push(spare[standIns.length] as Card) - 1] as Card;
  const filled = numbered.map((pile) => ({ ...pile, down: pile.down.map((card) => card ?? standIn()) }));
  // If one face is all that is left, it is no guess.
  return { position: { variant, piles: filled }, unentered: new Set(standIns.map(faceOf)).size > 1 ? standIns : [] };
}

/** The reverse of `fillBoard`, for any position of that game. */
export function withoutStandIns({ variant, piles }: Position, unentered: readonly Card[]): Board {
  const hide = (card: Card): MaybeCard => (unentered.includes(card) ? null : card);
  return { variant, piles: piles.map((pile) => ({ ...pile, down: pile.down.map(hide) })) };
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

export function decodePiles(code: string): Cards[] {
  const read = (letters = ''): (Face | null)[] => [...letters].map((letter) => DECK[LETTERS.indexOf(letter)] ?? null);
  return code.split(NEXT_PILE).map((pile) => {
    const [up, down] = pile.split(FACE_UP).reverse();
    return { down: read(down), up: read(up) };
  });
}

export type BadCode = Impossible | { readonly kind: 'bad-code' };

export function decodeBoard(variant: Variant, code: string): Outcome<Board, BadCode> {
  const cards = decodePiles(code);
  const piles = variant.deal(variant.deck).map((pile, at): AnyPile => {
    const { down = [], up = [] } = cards[at] ?? {};
    return { ...pile, down, up: up.filter((card) => card !== null) };
  });
  const json = positionToJson({ variant, piles });
  const first = piles.find(({ kind, up }) => kind === 'foundation' && up[0])?.up[0];
  // JSON can only say what a game's piles can hold, so a code that comes back from it unchanged is well formed.
  const board = boardFromJson(variant, { ...json, base: variant.dealsBase && first ? rankOf(first) : undefined });
  return encodePiles(board.piles) === code ? checked(board) : failure({ kind: 'bad-code' });
}

export function checked(board: Board): Outcome<Board, Impossible> {
  const problem = whyImpossible(board);
  return problem ? failure(problem) : success(board);
}
