import type { Position } from '../../engine/position';
import { listMoves } from '../endless-stock/moves';
import { replay } from '../endless-stock/replay';
import { sprints } from '../endless-stock/searches';
import { DepthFirst } from '../search/depth-first';
import { Portfolio } from '../search/portfolio';
import { KlondikeBoard } from './board';
import { RelaxedGame } from './relaxed';

/** Small enough to pause between. Where it does not settle a position, the positions beyond it go on with the work. */
const RELAXED_NODES_PER_POSITION = 400;

/** Visits every position that the relaxed game does not refute. */
class Exhaustion extends DepthFirst<KlondikeBoard> {
  constructor(
    board: KlondikeBoard,
    private readonly relaxed = new RelaxedGame(board),
  ) {
    super(board, {
      listMoves: (_, moves) => (relaxed.refutes(RELAXED_NODES_PER_POSITION) ? 0 : listMoves(board, moves)),
      replay,
    });
  }

  override get nodes(): number {
    return super.nodes + this.relaxed.nodes;
  }

  override get bytes(): number {
    return super.bytes + this.relaxed.bytes;
  }
}

export function search(position: Position): Portfolio {
  const board = new KlondikeBoard(position);
  return new Portfolio(position, [
    sprints(board),
    { proves: 'both', turn: 20_000, start: () => new Exhaustion(board) },
  ]);
}
