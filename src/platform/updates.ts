import type { DeviceNotice } from '../game/ports/device';

function whenIn(worker: ServiceWorker, states: readonly ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (states.includes(worker.state)) resolve();
    };
    worker.addEventListener('statechange', check);
    check();
  });
}

/** Registers the service worker, and offers each new version. Only the tab that accepts one is reloaded. */
export async function keepOfflineCopy(
  tell: (notice: DeviceNotice) => void,
  save: () => Promise<unknown>,
): Promise<void> {
  // Missing over plain HTTP; refused where site data is blocked. Either way the game plays on, online.
  const registration = await register().catch(() => undefined);
  if (!registration) return;

  const accept = async (): Promise<void> => {
    // None is waiting if another tab has accepted it already.
    const worker = registration.waiting ?? registration.active;
    registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
    if (worker) await whenIn(worker, ['activated', 'redundant']);
    await save();
    location.reload();
  };

  const watch = async (worker: ServiceWorker | null): Promise<void> => {
    if (!worker || !registration.active) return;
    await whenIn(worker, ['installed', 'activating', 'activated']);
    tell({ type: 'update', accept });
  };

  void watch(registration.waiting ?? registration.installing);
  registration.addEventListener('updatefound', () => watch(registration.installing));
  // An installed app may go for weeks without a page load, which is when browsers look for themselves.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  const { active } = await navigator.serviceWorker.ready;
  if (active) await whenIn(active, ['activated']);
  tell({ type: 'offline-ready' });
}

async function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register('./sw.js');
}
