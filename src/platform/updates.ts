import type { DeviceNotice } from '../game/ports/device';

/** Registers the service worker, and offers each new version. Only the tab that accepts one is reloaded. */
export function keepOfflineCopy(tell: (notice: DeviceNotice) => void, save: () => Promise<unknown>): void {
  // Service workers are missing over plain HTTP. The game plays on, online.
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;

  const accept = async ({ waiting }: ServiceWorkerRegistration): Promise<void> => {
    // None is waiting if another tab has accepted it already.
    if (waiting) {
      waiting.postMessage({ type: 'SKIP_WAITING' });
      await new Promise((resolve) => waiting.addEventListener('statechange', resolve));
    }
    await save();
    location.reload();
  };

  let offered: ServiceWorker | undefined;
  const watch = (registration: ServiceWorkerRegistration): void => {
    const { active, waiting, installing } = registration;
    registration.onupdatefound = () => watch(registration);
    if (installing) installing.onstatechange = () => watch(registration);
    if (!active || !waiting || waiting === offered) return;
    offered = waiting;
    tell({ type: 'update', accept: () => accept(registration) });
  };

  // A first install that fails leaves no registration, so each try registers anew.
  const check = async (): Promise<void> => {
    try {
      const registration = await serviceWorker.register('./sw.js');
      watch(registration);
      if (!registration.installing) await registration.update();
    } catch {
      // There is no signal, or site data is blocked.
    }
  };

  void check();
  // An installed app may go for weeks without a page load.
  document.addEventListener('visibilitychange', () => document.hidden || check());
  addEventListener('online', check);
  void serviceWorker.ready.then(({ active }) => {
    tell({ type: 'offline-ready' });
    active?.postMessage({ type: 'RUNNING', script: import.meta.url });
  });
}
