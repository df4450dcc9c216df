import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figuresByVariant } from '../../src/game/records/statistics';
import { changeDevice, inTime } from './browser';
import { deal, openDeal, playOn } from './play';
import { WINNING_LINE } from './winning-line';

const WON_AT = WINNING_LINE.length;
const AUTO_FINISH_AT = 45;

/** The rules of docs/playing.md, kept by a scorer who watches deal 4 being played along its winning line. */
class Scorer {
  /** In the order in which they ended. */
  counted = [];
  game = { cursor: 0, made: 0 };

  advance(to, isRedo) {
    const { game } = this;
    if (!isRedo && game.cursor === 0 && !game.played && !game.won) game.borrowed = false;
    Object.assign(game, { cursor: to, made: isRedo ? game.made : to });
    game.played ||= !(isRedo && game.borrowed);
    this.touch();
    if (to === WON_AT) this.win();
  }

  /** After a reset, any change to a game in progress makes it count again. */
  touch() {
    const { game, counted } = this;
    if (game.played && !game.won && !game.borrowed && !counted.includes(game)) counted.push(game);
  }

  win() {
    const { game } = this;
    if (game.won) return;
    game.won = { helped: game.helped, unaided: !game.aided && !game.helped };
    if (!game.borrowed) this.counted = [...this.counted.filter((other) => other !== game), game];
  }

  open(game) {
    const left = this.game;
    if (left !== game && left.played && !left.won && left.cursor >= AUTO_FINISH_AT) {
      this.win();
      left.isAutoFinished = true;
    }
    this.game = game;
  }

  figures() {
    const { counted, game } = this;
    const ended = counted.at(-1) === game && !game.won ? counted.slice(0, -1) : counted;
    const marks = ended.map(({ won }) => (won ? (won.helped ? '' : 'W') : ' ')).join('');
    const streaks = marks.split(' ').map(({ length }) => length);
    const wins = counted.filter(({ won }) => won).map(({ won }) => won);
    const [helped, unaided] = ['helped', 'unaided'].map((flag) => wins.filter((win) => win[flag]).length);
    return {
      played: counted.length,
      won: wins.length,
      helped,
      unaided,
      streak: streaks.at(-1),
      bestStreak: Math.max(...streaks),
    };
  }
}

/** Each does one thing to the real game, and tells the scorer. `pick` is any whole number. */
const ACTIONS = {
  play(session, pick) {
    const { tab, scorer } = session;
    const { cursor } = scorer.game;
    const to = Math.min([cursor + 1, cursor + 3, AUTO_FINISH_AT, WON_AT, WON_AT][pick % 5], WON_AT);
    if (to <= cursor) return;
    playOn(tab, to - cursor);
    scorer.advance(to, false);
  },
  undo({ tab, scorer }) {
    tab.dispatch({ type: 'undo' });
    if (scorer.game.cursor === 0) return;
    Object.assign(scorer.game, { cursor: scorer.game.cursor - 1, aided: true });
    scorer.touch();
  },
  redoAll({ tab, scorer }) {
    const { cursor, made } = scorer.game;
    for (let count = cursor; count < made; count++) tab.dispatch({ type: 'redo' });
    if (cursor < made) scorer.advance(made, true);
  },
  restart({ tab, scorer }) {
    const { cursor, made, won, borrowed, played } = scorer.game;
    if (cursor === 0) return;
    tab.dispatch({ type: 'restart' });
    if (won || borrowed) scorer.game = { cursor: 0, made, borrowed: true };
    else Object.assign(scorer.game, { cursor: 0, aided: played });
    scorer.touch();
  },
  hint({ tab, scorer }) {
    tab.dispatch({ type: 'spotlight', spotlight: { kind: 'hint', move: {} } });
    const wasAided = scorer.game.aided || scorer.game.helped;
    scorer.game.aided = true;
    if (!wasAided) scorer.touch();
  },
  watch({ tab, scorer }) {
    for (const kind of ['watching', 'playing']) tab.dispatch({ type: 'mode', mode: { kind } });
    const wasHelped = scorer.game.helped;
    scorer.game.helped = true;
    if (!wasHelped) scorer.touch();
  },
  newGame({ tab, scorer }) {
    deal(tab, '4');
    scorer.open({ cursor: 0, made: 0 });
  },
  winAnother(session) {
    ACTIONS.newGame(session);
    ACTIONS.play(session, 4);
  },
  loseAnother(session) {
    ACTIONS.newGame(session);
    ACTIONS.play(session, 0);
  },
  async resume(session, pick) {
    const [game, scored] = await earlierGame(session, pick);
    if (!game) return;
    session.tab.dispatch({ type: 'open', game });
    session.scorer.open(scored);
  },
  async winEarlier(session, pick) {
    await ACTIONS.resume(session, pick);
    ACTIONS.play(session, 4);
  },
  async review(session, pick) {
    const [game] = await earlierGame(session, pick);
    if (!game) return;
    session.tab.dispatch({ type: 'mode', mode: { kind: 'reviewing', game } });
    for (const type of ['undo', 'restart', 'finish']) session.tab.dispatch({ type });
    session.tab.dispatch({ type: 'mode', mode: { kind: 'playing' } });
  },
  async retry(session, pick) {
    const { tab, scorer } = session;
    const [game, scored] = await earlierGame(session, pick);
    if (!game || game.cursor === 0) return;
    const cursor = pick % game.cursor;
    tab.dispatch({ type: 'mode', mode: { kind: 'reviewing', game: { ...game, cursor } } });
    tab.dispatch({ type: 'try-again' });
    scorer.open(scored.won ? { made: scored.made, borrowed: true } : scored);
    Object.assign(scorer.game, { cursor, helped: true });
    scorer.touch();
  },
  async reset(session) {
    await inTime(session.tab.saves.resetStatistics());
    session.scorer.counted = [];
    session.bests = undefined;
  },
  async reload(session) {
    if (session.scorer.game.cursor < WON_AT) session.tab = await session.tab.reload();
  },
};

/** One of Recent games that is still on the winning line, and the scorer's copy of it. */
async function earlierGame({ tab, scored }, pick) {
  const ids = (await tab.saves.recentGames({ limit: 999 }))
    .map(({ id }) => id)
    .filter((id) => scored.has(id) && !scored.get(id).isAutoFinished);
  const id = ids.sort((a, b) => [...scored.keys()].indexOf(a) - [...scored.keys()].indexOf(b))[pick % ids.length];
  return [id && (await tab.saves.loadGame(id)), scored.get(id)];
}

test('whatever the player does, the figures follow the rules, and no best falls', async () => {
  const names = [
    ...Object.keys(ACTIONS),
    'play',
    'play',
    'play',
    'winAnother',
    'winAnother',
    'resume',
    'loseAnother',
    'winEarlier',
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(999)), { minLength: 30, maxLength: 40 });
  let longestStreak = 0;
  const holds = fc.asyncProperty(steps, async (actions) => {
    changeDevice();
    const session = { tab: await openDeal(), scorer: new Scorer(), scored: new Map() };
    for (const [name, pick] of actions) {
      await ACTIONS[name](session, pick);
      const { tab, scorer, bests } = session;
      session.scored.set(tab.game.id, scorer.game);
      const results = await inTime(tab.saves.results());
      expect(results.map(({ id }) => scorer.counted.indexOf(session.scored.get(id)))).toEqual([
        ...scorer.counted.keys(),
      ]);
      const [, figures] = figuresByVariant(results, tab.game.id)[0] ?? [];
      if (scorer.counted.length === 0) expect(figures).toBeUndefined();
      else expect(figures).toMatchObject(scorer.figures());
      if (bests) expect(figures.bestStreak).toBeGreaterThanOrEqual(bests.bestStreak);
      if (bests) expect(figures.bestTimeMs ?? Infinity).toBeLessThanOrEqual(bests.bestTimeMs ?? Infinity);
      session.bests = figures;
      longestStreak = Math.max(longestStreak, figures?.bestStreak ?? 0);
    }
  });
  await fc.assert(holds, { seed: 9, numRuns: 20 });
  expect(longestStreak).toBeGreaterThan(2);
});
