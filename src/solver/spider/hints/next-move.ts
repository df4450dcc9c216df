import { Beam } from '../../search/beam';
import type { PackedMove } from '../../search/board';
import { DEAL } from '../../whole-runs/packed-move';
import { progressTest } from '../../whole-runs/progress';
import { NO_GAP, type SpiderBoard } from '../board';
import { Disorder, kindOf, type Weights } from '../disorder';
import { listLikelyMoves } from '../moves';

/** How hard to look. */
export interface Effort {
  readonly width: number;
  readonly patience: number;
  /** Whether to make for the first progress in sight, however untidy a table it leaves. */
  readonly takesAnyProgress: boolean;
}

/** A face-down card matters more to one who does not know it. */
const HINT_WEIGHTS: Weights = {
  onOtherSuit: 17,
  onMisfit: 20,
  onLower: 4,
  onFaceDown: 50,
  onGround: 12,
  king: 11,
  column: 20,
  move: 1,
};

export const disorder = new Disorder(HINT_WEIGHTS);

/** The first single move towards the tidiest table in sight. If that is this one, the first towards a deal, if any. */
export function nextMove(board: SpiderBoard, { width, patience, takesAnyProgress }: Effort): PackedMove | undefined {
  const hasProgressed = progressTest(board);
  const mustFillGaps = (): boolean => board.firstGap() !== NO_GAP && board.canDeal() && !hasProgressed();
  const beam = new Beam(board, {
    width,
    patience,
    listMoves: listLikelyMoves,
    isGoal: () => takesAnyProgress && hasProgressed(),
    score: () => (mustFillGaps() ? disorderOnceFilled(board) : disorder.of(board)),
    costOf: (move) => disorder.ofMove(move),
    kindOf,
    endsStage: () => false,
  });
  const path = beam.run(Infinity) === 'found' ? beam.path : beam.bestPath();
  const move = path[0] ?? (board.canDeal() ? DEAL : undefined);
  return move === undefined ? undefined : board.stepsOf(move)[0];
}

/** A table that leads only to a deal is judged as it will be dealt on. Otherwise, a gap just filled would be reopened. */
function disorderOnceFilled(board: SpiderBoard): number {
  const before = board.state.slice();
  const score = board.fillGaps() * HINT_WEIGHTS.move + disorder.of(board);
  board.state.set(before);
  return score;
}
