import { counted } from '../../engine/names';
import { type Coach, NORMAL_SEARCH } from '../../game/coach/coach';
import { mistakeKey } from '../../game/learn/puzzle';
import type { Saves } from '../../game/ports/saves';
import type { Store } from '../../game/store';

interface Needs {
  readonly store: Store;
  readonly saves: Saves;
  readonly coach: Coach;
}

const GAMES_SEARCHED = 30;

/** Games that this visit has been through, each as it then stood. */
const searched = new Set<string>();

/** Goes through the latest games that were left, and saves each slip that lost one. The game in play is not spoiled. */
export async function findMistakes(
  { store, saves, coach }: Needs,
  signal: AbortSignal,
  report: (status: string) => void,
): Promise<void> {
  const left = (await saves.recentGames()).filter(({ id, win }) => !win && id !== store.state.game.id);
  const games = left.slice(0, GAMES_SEARCHED).filter(({ id, savedAt }) => !searched.has(`${id} ${savedAt}`));
  for (const [index, { id, savedAt }] of games.entries()) {
    report(`Looking for slips: ${counted(games.length - index, 'game')} to go.`);
    const game = await saves.loadGame(id);
    const findings = game && (await coach.examine(game, NORMAL_SEARCH, { signal }));
    const key = game && findings?.mistake?.cause === 'slip' && mistakeKey(game, findings.lastWinnable);
    if (key) saves.addProgress(key);
    searched.add(`${id} ${savedAt}`);
  }
  report('');
}
