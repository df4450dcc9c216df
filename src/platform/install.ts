import type { Device, InstallRoute } from '../game/ports/device';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function isStandalone(): boolean {
  return matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && !!navigator.standalone);
}

// An iPad calls itself a Mac, but no Mac has a touch screen.
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/** Call this early: the browser offers its prompt only once. */
export function watchInstallation(): Pick<
  Device,
  'installRoute' | 'install' | 'canDownload' | 'isReadyOffline' | 'clearsSaves'
> {
  let offer: InstallPrompt | undefined;
  let isInstalled = false;

  addEventListener('beforeinstallprompt', (event) => {
    // Keeps the browser's own banner off the table.
    event.preventDefault();
    offer = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    isInstalled = true;
  });

  return {
    canDownload: () => !('standalone' in navigator || isIos()) || !isStandalone(),
    isReadyOffline: () => !!navigator.serviceWorker?.controller,
    // Of the browsers on a Mac, only Safari gives a `Version`. On iOS all are Safari underneath.
    clearsSaves: () => !isStandalone() && (isIos() || /Macintosh.* Version\//.test(navigator.userAgent)),

    installRoute(): InstallRoute {
      if (isInstalled || isStandalone()) return 'installed';
      if (!isSecureContext) return 'needs-https';
      if (offer) return 'button';
      return isIos() ? 'ios-steps' : 'browser-menu';
    },

    async install(): Promise<void> {
      const used = offer;
      offer = undefined;
      try {
        await used?.prompt();
      } catch {
        // The offer has lapsed; the browser's menu is the route that is left.
      }
    },
  };
}
