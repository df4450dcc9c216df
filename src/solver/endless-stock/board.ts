import { ACE, cardOf, DECK, type Face, KING, rankAbove, rankOf, SUITS, suitOf } from '../../engine/card';
import type { Move } from '../../engine/move';
import { type MaybeCard, pileById, pilesOfKind, STOCK, WASTE } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import { applyMoves } from '../../engine/rules';
import { type Board, newState, type PackedMove } from '../search/board';
import { FACE_LIMIT, NO_FACE, type PackedFace, rankOfFace, suitOfFace } from '../search/face';
import type { Key } from '../search/key';
import {
  BANKED,
  banks,
  cardOfMove,
  faceAt,
  HIDDEN,
  IN_RESERVE,
  IN_STOCK,
  isInColumn,
  KIND_LIMIT,
  type Kind,
  kindOf,
  NO_KIND,
  PINNED,
  type Place,
  SEATED,
} from './packed';
import { spellMove } from './spell';
import { EndlessStock } from './stock';

const MOST_STACKS = 7;

// Where each part of the state starts. The places come first.
const OPENINGS = FACE_LIMIT;
const HEIGHTS = OPENINGS + KIND_LIMIT;
const DEPTHS = HEIGHTS + SUITS.length;
const STOCK_COUNTS = DEPTHS + MOST_STACKS;
const HIDDEN_COUNT = STOCK_COUNTS + EndlessStock.BYTES;
const BANKED_COUNT = HIDDEN_COUNT + 1;
const AWAITED = BANKED_COUNT + 1;

/**
 * A position of a game with an endless stock and runs of alternating colours. A run can move between twins and back,
 * so the board does not keep which card lies on which: only each card's place, and how many of each kind are uncovered.
 * A run is split only to bank the card that this uncovers, within that move. Each of the engine's moves is thus one of
 * the board's, or leaves the board as it was. The symmetry of twins is from lonelybot.
 */
export abstract class StockBoard implements Board {
  readonly state = newState(AWAITED + 1);
  readonly places = this.state.subarray(0, OPENINGS);
  /** For each kind: how many of it are in the columns, less the seated cards that need one as their host. */
  readonly openings = new Int8Array(this.state.buffer, OPENINGS, KIND_LIMIT);
  readonly heights = this.state.subarray(HEIGHTS, DEPTHS);
  readonly stock: EndlessStock;
  /** Piles whose cards turn up one by one, each with its deepest first. A card that is not known is `NO_FACE`. */
  readonly stacks: Uint8Array[] = [];
  /** How many cards each stack still has, its face-up top included. */
  readonly depths = this.state.subarray(DEPTHS, STOCK_COUNTS);
  /** The faces that start the foundations are packed as Aces. */
  private readonly baseRank: number;
  private readonly placeWords = new Int32Array(this.state.buffer, 0, OPENINGS / 4);

  protected constructor({ variant, piles }: AnyPosition) {
    const foundations = pilesOfKind(piles, 'foundation');
    this.baseRank = rankOf(foundations[0]!.base!);
    for (const card of foundations.flatMap(({ up }) => this.packAll(up))) this.bank(card);
    this.stock = new EndlessStock(
      this.packAll(pileById(piles, WASTE)!.up),
      this.packAll(pileById(piles, STOCK)!.down).reverse(),
      variant.stock!.cardsPerDraw,
      this.state.subarray(STOCK_COUNTS, HIDDEN_COUNT),
      this.places,
    );
  }

  /** Whether a foundation card may come back. */
  abstract readonly takesBack: boolean;
  /** The kind that a card needs as its host. */
  abstract hostOf(card: PackedFace): Kind;
  /** Whether a card that can go up may do so without ever costing the game, whatever that does to the stock. */
  abstract isSafe(card: PackedFace): boolean;
  /** Lists the blockers, which are the cards that are pinned or top the reserve, and returns how many. */
  abstract listBlockers(cards: Uint8Array): number;
  /** How many cards lie under a blocker. */
  abstract countUnder(card: PackedFace): number;
  /** Turns up or brings in the card that follows a blocker. */
  protected abstract replace(card: PackedFace, place: Place): void;

  get hiddenCount(): number {
    return this.state[HIDDEN_COUNT]!;
  }

  get bankedCount(): number {
    return this.state[BANKED_COUNT]!;
  }

  /** The kind that the last move brought to the columns, if that move could as well have waited. */
  get awaited(): Kind {
    return this.state[AWAITED]!;
  }

  isWon(): boolean {
    return this.bankedCount === DECK.length;
  }

  topOfStack(stack: number): PackedFace {
    const depth = this.depths[stack]!;
    return depth > 0 ? this.stacks[stack]![depth - 1]! : NO_FACE;
  }

  /** Whether there is somewhere to put one more run that needs this kind of host. */
  hasRoomOn(kind: Kind): boolean {
    return this.openings[kind]! > 0;
  }

  canSeat(card: PackedFace): boolean {
    return this.hasRoomOn(this.hostOf(card));
  }

  /** Whether a card in a column is uncovered, or can be by moving the run on it sideways. */
  canUncover(card: PackedFace): boolean {
    return this.hasRoomOn(kindOf(card));
  }

  isNextUp(card: PackedFace): boolean {
    return this.heights[suitOfFace(card)]! + 1 === rankOfFace(card);
  }

  allows(move: PackedMove): boolean {
    const card = cardOfMove(move);
    const place = this.places[card]!;
    const height = this.heights[suitOfFace(card)]!;
    if (place === BANKED) return this.takesBack && !banks(move) && height === rankOfFace(card) && this.canSeat(card);
    if (place === HIDDEN || (place === IN_STOCK && this.stock.drawsTo(card) === Infinity)) return false;
    if (!banks(move)) return place !== SEATED && this.canSeat(card);
    return this.isNextUp(card) && (!isInColumn(place) || this.canUncover(card));
  }

  make(move: PackedMove): void {
    const card = cardOfMove(move);
    const place = this.places[card]!;
    const canWait = place === IN_STOCK && !banks(move) && this.stock.cardsPerDraw === 1;
    this.state[AWAITED] = canWait ? kindOf(card) : NO_KIND;

    if (isInColumn(place)) this.openings[kindOf(card)]!--;
    if (place === SEATED) this.openings[this.hostOf(card)]!++;
    else if (place === IN_STOCK) this.stock.take(card);
    else if (place === BANKED) this.unbank(card);

    if (banks(move)) this.bank(card);
    else this.seat(card);
    if (place === PINNED || place === IN_RESERVE) this.replace(card, place);
  }

  makeIfAllowed(move: PackedMove): boolean {
    const isAllowed = this.allows(move);
    if (isAllowed) this.make(move);
    return isAllowed;
  }

  writeKey(key: Key): void {
    const { placeWords } = this;
    // A place takes three bits, so two words of them fit in one.
    for (let at = 0; at < placeWords.length; at += 2) key.mix(placeWords[at]! | (placeWords[at + 1]! << 4));
    key.mix(this.stock.offset | (this.awaited << 8));
    key.endPart();
  }

  spell(move: PackedMove, position: AnyPosition): Move[] {
    return spellMove(position, this.unpack(cardOfMove(move)), banks(move), this.drawsFor(move));
  }

  /** The same for a whole path; nothing, if one of its moves cannot be played. The board is left as it was. */
  spellAll(path: readonly PackedMove[], start: AnyPosition): Move[] | undefined {
    const before = this.state.slice();
    const line: Move[] = [];
    let position = start;
    const isPlayable = path.every((move) => {
      const moves = this.spell(move, position);
      line.push(...moves);
      position = applyMoves(position, moves);
      this.make(move);
      return moves.length > 0;
    });
    this.state.set(before);
    return isPlayable ? line : undefined;
  }

  drawsFor(move: PackedMove): number {
    const card = cardOfMove(move);
    return this.places[card] === IN_STOCK ? this.stock.drawsTo(card) : 0;
  }

  protected packAll(cards: readonly MaybeCard[]): PackedFace[] {
    const shift = KING + ACE - this.baseRank;
    return cards.map((card) => (card ? faceAt(rankAbove(rankOf(card), shift), SUITS.indexOf(suitOf(card))) : NO_FACE));
  }

  /** The caller gives the top card its place. */
  protected addStack(cards: readonly PackedFace[]): void {
    this.depths[this.stacks.length] = cards.length;
    this.stacks.push(Uint8Array.from(cards));
    this.state[HIDDEN_COUNT]! += Math.max(cards.length - 1, 0);
  }

  /** Takes the top card off, and returns the one that turns up. */
  protected popStack(stack: number): PackedFace {
    if (--this.depths[stack]! > 0) this.state[HIDDEN_COUNT]!--;
    return this.topOfStack(stack);
  }

  protected pin(card: PackedFace): void {
    this.places[card] = PINNED;
    this.openings[kindOf(card)]!++;
  }

  protected seat(card: PackedFace): void {
    this.places[card] = SEATED;
    this.openings[kindOf(card)]!++;
    this.openings[this.hostOf(card)]!--;
  }

  private bank(card: PackedFace): void {
    this.places[card] = BANKED;
    this.heights[suitOfFace(card)]!++;
    this.state[BANKED_COUNT]!++;
  }

  private unbank(card: PackedFace): void {
    this.heights[suitOfFace(card)]!--;
    this.state[BANKED_COUNT]!--;
  }

  private unpack(card: PackedFace): Face {
    return cardOf(rankAbove(rankOfFace(card), this.baseRank - ACE), SUITS[suitOfFace(card)]!);
  }
}
