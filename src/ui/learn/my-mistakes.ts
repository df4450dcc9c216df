import { NORMAL_BUDGET } from '../../game/coach/coach';
import { mistakeKey } from '../../game/learn/puzzle';
import type { Needs } from '../needs';

const GAMES_SEARCHED = 30;

/** Games that this visit has been through, each as it then stood. */
const searched = new Set<string>();

/** Saves each slip that lost one of the latest games. The game in play is left out, so as to give nothing away. */
export async function findMistakes(
  { store, saves, coach }: Needs<'store' | 'saves' | 'coach'>,
  signal: AbortSignal,
  report: (status: string) => void,
): Promise<void> {
  const left = (await saves.recentGames()).filter(({ id, win }) => !win && id !== store.state.game.id);
  const games = left.slice(0, GAMES_SEARCHED).filter(({ id, savedAt }) => !searched.has(`${id} ${savedAt}`));
  for (const [index, { id, savedAt }] of games.entries()) {
    report(`Looking for slips in your unfinished games: ${index + 1} of ${games.length}.`);
    const game = await saves.loadGame(id);
    const findings = game && (await coach.examine(game, NORMAL_BUDGET, { signal }));
    const key = game && findings?.mistake?.isHinted && mistakeKey(game, findings.lastWinnable);
    if (key) saves.addProgress(key);
    searched.add(`${id} ${savedAt}`);
  }
  report('');
}
