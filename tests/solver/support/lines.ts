import { formatMove } from '../../../src/engine/notation';
import { pileHolding } from '../../../src/engine/pile';
import { applyMove, faultOf, legalMoves } from '../../../src/engine/rules';
import { solve } from '../../../src/solver/solve';
import { dealPosition } from '../../../src/variants';
import { dice } from './dice';

/** Plays moves through the rules. Throws at one that is illegal, or that names the wrong pile for its card. */
export function play(start, moves) {
  return moves.reduce((position, move) => {
    const isMisplaced = move.card && pileHolding(position.piles, move.card)?.id !== move.from;
    const fault = faultOf(position, move) ?? (isMisplaced ? { notIn: move.from } : undefined);
    if (fault) throw new Error(`${formatMove(move)}: ${JSON.stringify(fault)}`);
    return applyMove(position, move);
  }, start);
}

/** So many random legal moves later, or as many as there are. */
export function wander(start, count, { pick }) {
  let position = start;
  for (let made = 0; made < count; made++) {
    const move = pick(legalMoves(position));
    if (move) position = applyMove(position, move);
  }
  return position;
}

/**
 * Seeded positions that real games reach. Each follows a deal's winning line until at most `movesLeft` remain, and then
 * makes up to `strays` random moves, which may throw the game away. Deals not won within `nodes` are passed over.
 */
export function* latePositions(solver, variant, { count, movesLeft, strays, perDeal = 10, nodes = 20_000 }) {
  const random = dice(count);
  for (let seed = 1, made = 0; made < count; seed++) {
    const start = dealPosition({ variant, seed: String(seed) });
    const { line } = solve(solver, start, { nodes });
    if (line.length === 0) continue;
    const ending = line.slice(-movesLeft);
    const late = play(start, line.slice(0, -ending.length));
    for (let taken = 0; taken < perDeal && made < count; taken++, made++) {
      const onLine = play(late, ending.slice(0, random.below(Math.ceil(ending.length / 2))));
      yield wander(onLine, random.below(strays + 1), random);
    }
  }
}
