// The baseline that hints are measured against. It knows the rules of any game, and looks one move ahead.

import { finishingLine } from '../../src/engine/finish';
import { mersenneTwister } from '../../src/engine/mersenne-twister';
import { FOUNDATION } from '../../src/engine/move';
import { countOnFoundations, countUnknown, hideUnknown, isWon } from '../../src/engine/position';
import { gainOf } from '../../src/engine/progress';
import { applyMove, legalMoves } from '../../src/engine/rules';
import { keyOf } from '../solver/support/exhaustive';

const GAIN_WORTH = { win: 1000, 'turn-up': 400, banked: 300, taken: 200 };
/** Drawing comes after any move that makes the table tidier, and before any that does not. */
const DRAW_WORTH = 0.5;
/** It gives up after this many moves in a row with no progress. */
const PATIENCE = 60;

/**
 * Makes progress if one move can, or else tidies the table, or else draws, or else makes the least untidy move to a
 * position that it has not seen. Returns whether it won, and the share of the work done: cards shown and cards banked.
 */
export function playGreedily(start) {
  const seen = new Set([keyOf(start)]);
  let position = start;
  for (let idle = 0; idle < PATIENCE; ) {
    if (isWon(position) || finishingLine(position)) return { won: true, progress: 1 };
    const choice = bestChoice(position, seen);
    if (!choice) break;
    idle = gainOf(position, choice.next) ? 0 : idle + 1;
    position = choice.next;
    seen.add(keyOf(position));
  }
  const workLeft = (at) => countUnknown(at) + start.variant.deck.length - countOnFoundations(at);
  return { won: false, progress: 1 - workLeft(position) / workLeft(start) };
}

/** Where a player gets to who stops at a random point, having made a quarter of the moves at random. */
export function playCarelessly(start, seed) {
  const dice = mersenneTwister([seed]);
  const seen = new Set([keyOf(start)]);
  let position = start;
  for (let left = 1 + (dice() % (start.variant.deck.length >> 1)); left > 0; left--) {
    const moves = legalMoves(position);
    if (moves.length === 0) break;
    const chosen = dice() % 4 === 0 ? undefined : bestChoice(position, seen);
    position = chosen?.next ?? applyMove(position, moves[dice() % moves.length]);
    seen.add(keyOf(position));
  }
  return position;
}

function bestChoice(position, seen) {
  const known = hideUnknown(position);
  const worthOf = (move) => {
    if (!move.card) return DRAW_WORTH;
    const after = applyMove(known, move);
    const gain = move.to === FOUNDATION ? 'banked' : gainOf(known, after);
    return (GAIN_WORTH[gain] ?? 0) + untidiness(known, after) - untidiness(after, known);
  };
  const ranked = legalMoves(known)
    .filter(({ from }) => !from.startsWith(FOUNDATION))
    .map((move) => ({ worth: worthOf(move), move }))
    .sort((a, b) => b.worth - a.worth);
  const choice = ranked.find(({ move }) => !seen.has(keyOf(applyMove(position, move))));
  return choice && { next: applyMove(position, choice.move) };
}

/** In the piles that differ: what starts a column or fills a cell, cards on one that they do not fit, and breaks in runs. */
function untidiness({ variant: { fits, joins = fits }, piles }, other) {
  let count = 0;
  for (const { kind, up } of piles.filter((pile, at) => pile !== other.piles[at])) {
    if (kind !== 'column' && kind !== 'cell') continue;
    up.forEach((card, depth) => {
      const host = up[depth - 1];
      count += host ? Number(!fits(card, host)) + Number(!joins(card, host)) : 2;
    });
  }
  return count;
}
