import type { Advice, Plan } from '../../engine/advice';
import { isSameMove } from '../../engine/move';
import { formatMoves } from '../../engine/notation';
import { hideUnknown, type Position } from '../../engine/position';
import { type Game, positionOf } from '../game';
import type { Advisor } from '../ports/advisor';
import type { Correction } from '../state';

export interface Hint {
  /** Nothing when no way forward was found. */
  readonly plan?: Plan;
  readonly stuck: boolean;
}

/** Offers a position's plans one after another, and carries on with a plan that the player has begun. */
export class Hinter {
  private offered: { position: Position; plans: readonly Plan[]; index: number } | undefined;
  private readonly advice = new WeakMap<Position, Advice>();

  constructor(private readonly advisor: Pick<Advisor, 'advise'>) {}

  /** Where the coach has made a `correction`, only a plan that it has proved is offered: any other may lose again. */
  async next(game: Game, correction?: Correction): Promise<Hint> {
    const position = positionOf(game);
    if (correction) {
      this.offered = { position, plans: correction.hint ? [correction.hint] : [], index: 0 };
      return { plan: correction.hint, stuck: false };
    }
    const advice = await this.adviceFor(position);
    const last = this.offered;
    const plans = withFirst(this.planUnderWay(game), advice.plans);
    this.offered =
      last?.position === position
        ? { ...last, index: (last.index + 1) % Math.max(last.plans.length, 1) }
        : { position, plans, index: 0 };
    return { plan: this.offered.plans[this.offered.index], stuck: advice.stuck };
  }

  async isStuck(game: Game): Promise<boolean> {
    return (await this.adviceFor(positionOf(game))).stuck;
  }

  private async adviceFor(position: Position): Promise<Advice> {
    const advice = this.advice.get(position) ?? (await this.advisor.advise(hideUnknown(position)));
    this.advice.set(position, advice);
    return advice;
  }

  /** The rest of the plan last offered, if the last turn, with its automatic moves, was how that plan began. */
  private planUnderWay(game: Game): Plan {
    if (this.offered?.position !== positionOf(game, game.cursor - 1)) return [];
    const plan = this.offered.plans[this.offered.index] ?? [];
    const played = game.turns[game.cursor - 1]?.moves;
    return played && formatMoves(played) === formatMoves(plan.slice(0, played.length)) ? plan.slice(played.length) : [];
  }
}

function withFirst(plan: Plan, others: readonly Plan[]): readonly Plan[] {
  return plan.length === 0 ? others : [plan, ...others.filter(([opening]) => !isSameMove(opening, plan[0]))];
}
