import type { DeviceNotice } from '../game/ports/device';

/** Registers the service worker, and offers each new version. Only the tab that accepts one is reloaded. */
export async function keepOfflineCopy(
  tell: (notice: DeviceNotice) => void,
  save: () => Promise<unknown>,
): Promise<void> {
  try {
    const { Workbox } = await import('workbox-window');
    const workbox = new Workbox('./sw.js');
    const offer = (): void => tell({ type: 'update', accept });
    const accept = async (): Promise<void> => {
      // None is waiting if another tab has accepted it already.
      if (registration?.waiting) {
        workbox.messageSkipWaiting();
        await new Promise((resolve) => workbox.addEventListener('controlling', resolve));
      }
      await save();
      location.reload();
    };

    workbox.addEventListener('waiting', offer);
    const registration = await workbox.register();
    // Workbox overlooks a version that the browser had begun to fetch before the page registered.
    registration?.installing?.addEventListener('statechange', () => {
      if (registration.active && registration.waiting) offer();
    });
    // An installed app may go for weeks without a page load, which is when browsers look for themselves.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(() => {});
    });

    await navigator.serviceWorker.ready;
    tell({ type: 'offline-ready' });
  } catch {
    // Service workers are missing over plain HTTP, and refused where site data is blocked. The game plays on, online.
  }
}
