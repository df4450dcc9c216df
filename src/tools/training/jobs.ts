import { mersenneTwister } from '../../engine/mersenne-twister';
import type { Variant, VariantId } from '../../engine/variant';
import { loadSolver } from '../../solver/load';
import { Evaluator } from '../../solver/player/evaluator';
import { Network } from '../../solver/player/network';
import { type Learning, Planner } from '../../solver/player/planner';
import { dealPosition, variantOf } from '../../variants';
import { type Forecasts, forecastsOf } from './calibrate';
import { carelessUntil } from './careless';
import { joinSamples, type Result } from './samples';
import { selfPlay } from './self-play';

/** One game to play: to learn from, or with the shipped player, to calibrate it. */
export interface Job {
  readonly kind: 'train' | 'calibrate';
  readonly variant: VariantId;
  readonly number: number;
}

export type Played = Result & { readonly samples: Float32Array; readonly isCareless: boolean };

/** What a thread starts with. The weights are shared, and change only between rounds. */
export interface Setting {
  readonly weights: Float32Array;
  readonly learning: Learning;
}

/** Far beyond the deals that the game draws at random, and those that figures are measured on. */
const FIRST_DEAL = { train: 2_000_000_000, calibrate: 1_500_000_000 };
/** One game in so many has slips, among its first so many decisions. */
const CARELESS_GAMES = 3;
const CARELESS_DECISIONS = 30;

export async function plannerOf(variant: Variant): Promise<Planner> {
  const { player } = await loadSolver(variant);
  if (player instanceof Planner) return player;
  throw new Error(`${variant.name} has nothing to learn: its solver is its player.`);
}

export function jobRunner({ weights, learning }: Setting): (job: Job) => Promise<Played | Forecasts> {
  const network = new Network(weights);
  let shipped: Planner | undefined;
  return async ({ kind, variant: id, number }) => {
    const variant = variantOf(id);
    const { tacticsOf } = await plannerOf(variant);
    const start = dealPosition({ variant: id, seed: String(FIRST_DEAL[kind] + number) });
    const dice = mersenneTwister([number]);
    const isCareless = dice() % CARELESS_GAMES === 0;
    const slipsAt = isCareless ? carelessUntil(dice, CARELESS_DECISIONS) : (): boolean => false;
    shipped ??= new Planner(tacticsOf, () => learning);
    if (kind === 'calibrate') return forecastsOf(shipped, start, slipsAt, dice);
    const { samples, ...result } = selfPlay(new Evaluator(tacticsOf(variant), network, false), start, slipsAt, dice);
    return { ...result, isCareless, samples: joinSamples(samples) };
  };
}
