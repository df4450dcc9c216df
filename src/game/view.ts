import { type Card, type Suit, suitOf } from '../engine/card';
import {
  groupOf,
  hideFaceDown,
  type Move,
  topOfColumn,
  topOfFoundation,
  type VisiblePosition,
} from '../engine/position';
import { destinations } from '../engine/rules';
import { positionOf } from './game';
import { neighboursOf } from './play/finder';
import type { Spotlight, State } from './state';

/** A column, counted from 0, or a foundation. */
export type Pile = number | Suit;

export type Mark = 'target' | 'hint' | 'hinted' | 'mistake' | 'selected' | 'host' | 'guest' | 'last-moved' | 'veil';

/** A mark on a pile is drawn on its empty place. */
export type Marks = ReadonlyMap<Card | Pile, Mark>;

/** All that the table and the page are told of a game. It leaves out what the face-down cards are. */
export interface View {
  readonly position: VisiblePosition;
  readonly marks: Marks;
  readonly spread?: number;
  readonly pickedUp?: Card;
  /** False while an earlier position is only being looked at. */
  readonly playable: boolean;
}

type Marking = [Card | Pile, Mark];

export function viewOf({ game, spotlight, spread, replay }: State): View {
  const { turns, cursor } = { ...(replay?.game ?? game), ...replay };
  const position = hideFaceDown(positionOf(replay?.game ?? game, cursor));
  const lastMoved = turns[cursor - 1]?.moves[0].card;

  const marks: Marking[] = lastMoved ? [[lastMoved, 'last-moved']] : [];
  if (spotlight) marks.push(...markSpotlight(position, spotlight));
  if (replay?.mistake) {
    const { played, better } = replay.mistake;
    marks.push([better.card, 'target'], [landing(position, better), 'target']);
    marks.push([played.card, 'mistake'], [landing(position, played), 'mistake']);
  }
  const pickedUp = spotlight?.kind === 'picked-up' ? spotlight.card : undefined;
  return { position, marks: new Map(marks), spread, pickedUp, playable: !replay };
}

/** The card, or the empty pile, that a move lands on. */
function landing(position: VisiblePosition, { card, to }: Move): Card | Pile {
  return to === 'F' ? (topOfFoundation(position, suitOf(card)) ?? suitOf(card)) : (topOfColumn(position, to) ?? to);
}

function markSpotlight(position: VisiblePosition, spotlight: Spotlight): Marking[] {
  const each = (marked: readonly (Card | Pile)[], mark: Mark): Marking[] => marked.map((one) => [one, mark]);
  if (spotlight.kind === 'hint') {
    const { move } = spotlight;
    return [...each(groupOf(position, move.card), 'hinted'), [move.card, 'hint'], [landing(position, move), 'target']];
  }

  const { card } = spotlight;
  if (spotlight.kind === 'finder') {
    const { hosts, guests } = neighboursOf(position, card);
    const others = position.columns.flatMap(({ up }) => up);
    return [...each(others, 'veil'), ...each(guests, 'guest'), ...each(hosts, 'host'), [card, 'selected']];
  }
  const targets = destinations(position, card).map((to) => landing(position, { card, to }));
  const lifted = spotlight.kind === 'picked-up' ? groupOf(position, card) : [];
  return [...each(targets, 'target'), ...each(lifted, 'selected')];
}
