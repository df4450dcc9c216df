import { cardOf, DECK, rankOf, suitOf } from '../../src/engine/card';
import { formatMove } from '../../src/engine/notation';
import { newGame, positionOf } from '../../src/game/game';
import { DEFAULT_SETTINGS } from '../../src/game/settings';
import { Store } from '../../src/game/store';
import { positionFromJson } from '../../src/variants/from-json';
import { movesFrom } from '../fixtures/load';

/** A position from its face-up cards, column by column. The rest of the deck lies face down in the last column. */
export function arranged(variant, ups, heights = {}) {
  const foundations = { C: 0, S: 0, H: 0, D: 0, ...heights };
  const columns = ups.map((text) => ({ down: [], up: text ? text.split(' ') : [] }));
  const shown = columns.flatMap(({ up }) => up);
  columns.at(-1).down = DECK.filter((card) => !shown.includes(card) && rankOf(card) > foundations[suitOf(card)]);
  return positionFromJson({ variant, columns, foundations });
}

/** Only the Kings are left to go up. */
export const lastKings = arranged(
  'yukon',
  ['C', 'S', 'H', 'D'].map((suit) => cardOf(13, suit)),
  { C: 12, S: 12, H: 12, D: 12 },
);

/** A store that starts from a position, with a clock that the test winds. */
export function tableFor(start, settings = {}) {
  const table = { now: 0, event: undefined };
  const game = { ...newGame({ variant: start.variant.id, seed: '1' }), start };
  const store = new Store(game, { ...DEFAULT_SETTINGS, ...settings }, () => table.now);
  store.subscribe(({ event }) => {
    table.event = event;
  });
  return Object.assign(table, {
    store,
    do: (type, rest) => store.dispatch({ type, ...rest }),
    tap: (card) => store.dispatch({ type: 'tap', card }),
    play: (text) => store.dispatch({ type: 'move', move: movesFrom(table.position(), text)[0] }),
    game: () => store.state.game,
    position: () => positionOf(store.state.game),
    turns: () =>
      table
        .game()
        .turns.slice(0, table.game().cursor)
        .map(({ moves }) => moves.map(formatMove).join(' ')),
  });
}
