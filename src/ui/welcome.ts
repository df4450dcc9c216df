import { t } from '@lingui/core/macro';
import type { VariantId } from '../engine/variant';
import { movesCards, showsOwnGame } from '../game/state';
import { winRatesOf } from '../variants/win-rates';
import { variantName } from '../words/names';
import type { Needs } from './parts';

interface WelcomeNeeds extends Needs<'store' | 'saves' | 'dealing' | 'messages'> {
  startLessons(): void;
}

/** A newcomer is warned of a game in which a smaller share of the deals than this could be winnable. */
const FEW_DEALS = 0.25;

/** What a newcomer is told: of the odds before a first game that can seldom be won, and else of the lessons. */
export async function welcome(needs: WelcomeNeeds): Promise<void> {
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

async function warnOfOdds({ store, saves, dealing, messages }: WelcomeNeeds): Promise<boolean> {
  const { game } = store.state;
  const [odds, action] = [bestOdds(game.variant), dealing.winnableOffer()];
  if (odds >= FEW_DEALS || !action || game.turns.length > 0 || game.board) return false;
  if ((await saves.results()).some(({ variant }) => variant === game.variant)) return false;
  if (store.state.game.id !== game.id || !showsOwnGame(store.state)) return false;

  const [name, count] = [variantName(game.start.variant), Math.round(100 * odds)];
  const withdraw = messages.advise(t`Few ${name} deals can be won: about ${count} in 100.`, action);
  const stop = store.subscribe(({ event }) => {
    if (!movesCards(event) && event.type !== 'mode' && !(event.type === 'settings' && event.changes.deals)) return;
    withdraw();
    stop();
  });
  return true;
}

function offerLessons({ store, messages, startLessons }: WelcomeNeeds): void {
  const onDismiss = (): void => store.dispatch({ type: 'settings', changes: { toldOfLessons: true } });
  const run = (): void => {
    onDismiss();
    startLessons();
  };
  const message = { text: t`New to this game?`, action: { label: t`Take the lessons`, run }, onDismiss, stays: true };
  messages.showWhenFree(message, () => store.state.game.turns.length === 0 && store.state.mode.kind === 'playing');
}
