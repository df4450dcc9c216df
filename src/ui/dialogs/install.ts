import { t } from '@lingui/core/macro';
import type { Device } from '../../game/ports/device';
import { type Action, el } from '../dom';
import { aside, openDialog, paragraph } from './dialog';

/** The way to install the game in this browser, if it is not installed yet. */
export function installAction(device: Device): Action | undefined {
  const route = device.installRoute();
  if (route === 'installed') return undefined;
  if (route === 'button') return { label: t`Install`, icon: 'install', run: () => device.install() };
  const label = route === 'ios-steps' ? t`Add to Home Screen` : t`Play offline`;
  return { label, icon: 'install', run: () => openInstall(device) };
}

export function openInstall(device: Device, ...actions: Action[]): void {
  const aboutSafari = [
    paragraph(t`Until it is installed, Safari clears your saved games after seven days without a visit.`),
    aside(t`The installed game keeps its own saves. To bring yours along, use Backup in Settings.`),
  ];
  openDialog({
    title: t`Install the game`,
    body: [...stepsOf(device), ...(device.clearsSaves() ? aboutSafari : [])],
    actions,
  });
}

function stepsOf(device: Device): HTMLElement[] {
  switch (device.installRoute()) {
    case 'ios-steps': {
      const steps = [
        t`In Safari, tap Share. If it is not showing, tap More (•••) first.`,
        t`Scroll down and choose Add to Home Screen.`,
        t`Tap Add.`,
      ];
      return [el('ol', {}, ...steps.map((step) => el('li', {}, step)))];
    }
    case 'needs-https':
      return [
        paragraph(t`Installing needs HTTPS, and this page came over plain HTTP.`),
        aside(t`Here the game plays and saves as usual, but it cannot open without the network.`),
      ];
    default:
      return [
        paragraph(
          device.isReadyOffline()
            ? t`This address opens with no signal.`
            : t`The game is not stored for offline play yet. It tries again whenever you come back with a signal.`,
        ),
        aside(t`For an icon of its own, look for Install, Add to Home Screen or Add to Dock in the browser’s menu.`),
      ];
  }
}
