import { loadFixture } from '../../fixtures/load';

/** Quickly decided in every variant, and winnable in all but Russian. */
export const WINNABLE = { variant: 'yukon', seed: '6' };
export const [HOPELESS, SPOILED] = loadFixture('dead-ends');
/** In SPOILED, the ninth move, 4♠ onto 5♥, turns a winnable game into a lost one. */
export const LAST_GOOD = { ...SPOILED, moves: SPOILED.moves.slice(0, 8) };
export const LOSING_MOVE = SPOILED.moves[8];

export const dealOnTable = (page) => Object.fromEntries(new URL(page.url()).searchParams);
