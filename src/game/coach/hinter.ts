import type { Advice, Plan } from '../../engine/advice';
import { isSameMove, type Move } from '../../engine/move';
import { formatMoves } from '../../engine/notation';
import { hideUnknown, isSamePosition, isWon, type Position } from '../../engine/position';
import { type Game, positionOf } from '../game';
import type { Advisor } from '../ports/advisor';
import type { Correction } from '../state';
import { type Coach, NORMAL_BUDGET } from './coach';
import { endOf, untilProgress, withoutMoves } from './lines';

export interface Hint {
  /** Nothing when no way forward was found. */
  readonly plan?: Plan;
  readonly stuck: boolean;
  /** It is the start of a win that the coach has proved, with every card known. */
  readonly isProved?: boolean;
}

/** Offers a position's plans one after another, and carries on with a plan that the player has begun. */
export class Hinter {
  private offered: { position: Position; plans: readonly Plan[]; index: number } | undefined;
  private readonly advice = new WeakMap<Position, Advice>();
  private readonly wins = new WeakMap<Position, readonly Move[]>();

  constructor(
    private readonly advisor: Pick<Advisor, 'advise'>,
    private readonly coach: Pick<Coach, 'winningLine'>,
  ) {}

  /** In a game that is being tried again after a `correction`, Hint keeps to a proved win: its own plan may lose again. */
  async next(game: Game, correction?: Correction): Promise<Hint> {
    const position = positionOf(game);
    const win = correction && isRetryOf(correction, game) ? await this.winIn(game, correction) : [];
    if (win.length > 0) return { plan: untilProgress(position, win), stuck: false, isProved: true };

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

  /** A win is kept to for as long as it fits the table, since two wins could each undo the other's first move. */
  private async winIn(game: Game, correction: Correction): Promise<readonly Move[]> {
    const position = positionOf(game);
    const taught = isSamePosition(correction.position, position) ? correction.hint : undefined;
    const win = taught ?? this.winUnderWay(game) ?? (await this.coach.winningLine(position, NORMAL_BUDGET)).line;
    this.wins.set(position, win);
    return win;
  }

  private winUnderWay(game: Game): readonly Move[] | undefined {
    const before = this.wins.get(positionOf(game, game.cursor - 1)) ?? [];
    const rest = withoutMoves(before, game.turns[game.cursor - 1]?.moves ?? []);
    const end = endOf(positionOf(game), rest);
    return end && isWon(end) && rest.length < before.length ? rest : undefined;
  }
}

function isRetryOf({ position }: Correction, { helped, start, turns }: Game): boolean {
  return helped && [start, ...turns.map((turn) => turn.position)].some((one) => isSamePosition(one, position));
}

function withFirst(plan: Plan, others: readonly Plan[]): readonly Plan[] {
  return plan.length === 0 ? others : [plan, ...others.filter(([opening]) => !isSameMove(opening, plan[0]))];
}
