import { t } from '@lingui/core/macro';
import { openInstall } from './dialogs/install';
import type { Needs } from './parts';

/** With no win yet, this many games are a record worth keeping. */
const WORTH_KEEPING = 5;

/** Warns of Safari's clearing between games, once a visit until it is answered, when there is something to lose. */
export function warnOfSafari(
  { store, saves, device, messages }: Needs<'store' | 'saves' | 'device' | 'messages'>,
  openSettings: () => void,
): void {
  const onDismiss = (): void => store.dispatch({ type: 'settings', changes: { toldOfSafari: true } });
  const run = (): void => {
    onDismiss();
    openInstall(device, { label: t`Backup`, run: openSettings });
  };
  const check = async (): Promise<void> => {
    const results = await saves.results();
    if (results.length < WORTH_KEEPING && !results.some(({ win }) => win)) return;
    stop();
    const text = t`Safari clears your games after seven days away.`;
    const message = { text, action: { label: t`Install or back up`, run }, onDismiss, stays: true };
    messages.showWhenFree(message, () => !store.state.settings.toldOfSafari);
  };
  const stop = store.subscribe(({ event }) => event.type === 'opened' && void check());
  void check();
}
