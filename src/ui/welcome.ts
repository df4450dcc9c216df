import type { VariantId } from '../engine/variant';
import type { Saves } from '../game/ports/saves';
import type { Store } from '../game/store';
import { variantOf } from '../variants';
import { winRatesOf } from '../variants/win-rates';
import type { Dealing } from './dealing';
import type { Messages } from './messages';

interface Needs {
  readonly store: Store;
  readonly saves: Saves;
  readonly dealing: Dealing;
  readonly messages: Messages;
  startLessons(): void;
}

/** A newcomer is warned of a game in which a smaller share of the deals than this could be winnable. */
const FEW_DEALS = 0.25;

/** What a newcomer is told: of the odds before a first game that can seldom be won, and else of the lessons. */
export async function welcome(needs: Needs): Promise<void> {
  const { store, saves } = needs;
  store.subscribe(({ event }) => event.type === 'opened' && void warnOfOdds(needs));
  if (await warnOfOdds(needs)) return;
  if (!store.state.settings.toldOfLessons && (await saves.recentGames()).length === 0) offerLessons(needs);
}

/** The share of deals that are not proved lost. */
function bestOdds(variant: VariantId): number {
  const rates = winRatesOf(variant);
  return rates ? 1 - rates.lost / rates.deals : 1;
}

async function warnOfOdds({ store, saves, dealing, messages }: Needs): Promise<boolean> {
  const { game, settings } = store.state;
  const odds = bestOdds(game.variant);
  if (odds >= FEW_DEALS || settings.deals !== 'any' || game.turns.length > 0) return false;
  if ((await saves.results()).some(({ variant }) => variant === game.variant)) return false;
  const line = {
    text: `Few ${variantOf(game.variant).name} deals can be won: about ${Math.round(100 * odds)} in 100.`,
    action: { label: 'Deal only winnable games', run: () => dealing.dealWinnable() },
    stays: true,
  };
  messages.showWhenFree(line, () => store.state.game.id === game.id);
  return true;
}

function offerLessons({ store, messages, startLessons }: Needs): void {
  const onDismiss = (): void => store.dispatch({ type: 'settings', changes: { toldOfLessons: true } });
  const run = (): void => {
    onDismiss();
    startLessons();
  };
  const line = { text: 'New to this game?', action: { label: 'Take the lessons', run }, onDismiss, stays: true };
  messages.showWhenFree(line, () => store.state.game.turns.length === 0 && store.state.mode.kind === 'playing');
}
