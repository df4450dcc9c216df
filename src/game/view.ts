import { type Card, type Face, faceOf } from '../engine/card';
import { type CardMove, isSameMove, type Move } from '../engine/move';
import { type Pile, type PileId, pileById, pilesOfKind, STOCK, topOf } from '../engine/pile';
import { groupOf, hideFaceDown, liftFrom, type Position, type VisiblePosition } from '../engine/position';
import { cardMoves, liftFault, movesOf, targetOf } from '../engine/rules';
import { neighboursOf } from './play/finder';
import { isPlayable, type Spotlight, type State, shownCorrection, shownGame, shownPosition } from './state';

export type Mark =
  'target' | 'hint' | 'hinted' | 'mistake' | 'selected' | 'host' | 'guest' | 'last-moved' | 'veil' | 'knot';

/** A mark on a pile is drawn on its place: where it is empty, or on the back of the stock. */
export type Marks = ReadonlyMap<Card | PileId, Mark>;

/** A card that cannot lift is `fixed`. One that has a move is `movable`, if the player has asked to be shown. */
export type Mobility = 'fixed' | 'movable';

/** All that the table and the page are told of a game. It leaves out what the face-down cards are. */
export interface View {
  readonly position: VisiblePosition;
  readonly marks: Marks;
  readonly mobility: ReadonlyMap<Card, Mobility>;
  /** A move that is being suggested, for the table to act out. */
  readonly shownMove?: Move;
  /** Whether a hint, a lesson or the coach is speaking of the table. */
  readonly isAdvising: boolean;
  readonly spread?: PileId;
  readonly pickedUp?: Card;
  /** False while an earlier position is only being looked at. */
  readonly playable: boolean;
}

type Marking = [Card | PileId, Mark];

export function viewOf(state: State): View {
  const { spotlight, spread } = state;
  const { turns, cursor } = shownGame(state);
  const review = state.mode.kind === 'reviewing' ? state.mode : undefined;
  const hidden = review?.showsHidden
    ? pilesOfKind(shownPosition(state).piles, 'column').flatMap(({ down }) => down)
    : [];
  const position = hideFaceDown(hidden.length > 0 ? withColumnsFaceUp(shownPosition(state)) : shownPosition(state));
  const lastMoved = turns[cursor - 1]?.moves[0].card;
  const correction = shownCorrection(state);

  const marks: Marking[] = [...each(hidden, 'veil'), ...each(lastMoved ? [lastMoved] : [], 'last-moved')];
  if (spotlight?.kind === 'knot') marks.push(...markKnot(shownPosition(state), spotlight.cards));
  if (correction) marks.push(...markMove(position, correction.better, 'target'));
  if (correction && review && !isSameMove(correction.played, correction.better))
    marks.push(...markMove(position, correction.played, 'mistake'));
  const pointer = spotlight?.kind === 'knot' ? undefined : spotlight;
  if (pointer) marks.push(...markSpotlight(position, pointer));
  return {
    position,
    marks: new Map(marks),
    mobility: mobilityOf(position, state.settings.markMovable && isPlayable(state)),
    shownMove: pointer?.kind === 'hint' ? pointer.move : pointer || review ? undefined : correction?.better,
    isAdvising: state.mode.kind !== 'playing' || spotlight?.kind === 'hint' || correction !== undefined,
    spread,
    pickedUp: spotlight?.kind === 'picked-up' ? spotlight.card : undefined,
    playable: !review || review.takesTries === true,
  };
}

function withColumnsFaceUp(position: Position): Position {
  const turned = (pile: Pile): Pile =>
    pile.kind === 'column' ? { ...pile, down: [], up: [...pile.down, ...pile.up] } : pile;
  return { ...position, piles: position.piles.map(turned) };
}

function mobilityOf(position: VisiblePosition, marksMovable: boolean): Map<Card, Mobility> {
  const mobility = new Map<Card, Mobility>();
  for (const column of pilesOfKind(position.piles, 'column')) {
    for (const [depth, card] of column.up.entries()) {
      if (liftFault(position, liftFrom(column, depth))) mobility.set(card, 'fixed');
    }
  }
  for (const { card, from } of marksMovable ? cardMoves(position) : []) {
    // Taking a card back is seldom wanted, and a mark would invite it.
    if (pileById(position.piles, from)?.kind !== 'foundation') mobility.set(card, 'movable');
  }
  return mobility;
}

function each(marked: readonly (Card | PileId)[], mark: Mark): Marking[] {
  return marked.map((one) => [one, mark]);
}

/** The card, or the empty pile, that a move lands on. */
function landing({ piles }: VisiblePosition, { card, to }: CardMove): Card | PileId {
  const target = targetOf(piles, card, to);
  return topOf(target) ?? target?.id ?? to;
}

/** The key of the mark on a face-down card, which the view cannot name. */
export function faceDownKey(pile: PileId, depth: number): string {
  return `${pile}:${depth}`;
}

/** The cards that show are lit by veiling the others, since a ring would cover the index of a thin strip. */
function markKnot({ piles }: Position, cards: readonly Card[]): Marking[] {
  const faceDown = piles.flatMap(({ id, down }) =>
    down.flatMap((card, depth) => (cards.includes(card) ? faceDownKey(id, depth) : [])),
  );
  const others = pilesOfKind(piles, 'column').flatMap(({ up }) => up.filter((card) => !cards.includes(card)));
  return [...each(others, 'veil'), ...each(faceDown, 'knot')];
}

function markMove(position: VisiblePosition, move: Move, mark: Mark): Marking[] {
  return each(move.card ? [move.card, landing(position, move)] : [STOCK], mark);
}

function markSpotlight(position: VisiblePosition, spotlight: Exclude<Spotlight, { kind: 'knot' }>): Marking[] {
  if (spotlight.kind === 'hint') {
    const { move } = spotlight;
    if (!move.card) return [[STOCK, 'hint']];
    return [...each(groupOf(position, move.card), 'hinted'), [move.card, 'hint'], [landing(position, move), 'target']];
  }

  const { card } = spotlight;
  if (spotlight.kind === 'finder') {
    const { hosts, guests } = neighboursOf(position, card);
    const shown = position.piles.flatMap(({ up }) => up);
    const withFaces = (faces: readonly Face[]): Card[] => shown.filter((other) => faces.includes(faceOf(other)));
    const inPlay = position.piles.flatMap(({ kind, up }) => (kind === 'foundation' ? [] : up));
    return [
      ...each(inPlay, 'veil'),
      ...each(withFaces(guests), 'guest'),
      ...each(withFaces(hosts), 'host'),
      [card, 'selected'],
    ];
  }
  const targets = movesOf(position, card).map((move) => landing(position, move));
  const lifted = spotlight.kind === 'picked-up' ? groupOf(position, card) : [];
  return [...each(targets, 'target'), ...each(lifted, 'selected')];
}
