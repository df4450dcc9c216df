import type { Device } from '../../game/ports/device';
import { type Action, el } from '../dom';
import { aside, openDialog, paragraph } from './dialog';

const IOS_STEPS = ['In Safari, tap the Share button.', 'Scroll down and choose Add to Home Screen.', 'Tap Add.'];

/** The way to install the game in this browser, if it is not installed yet. */
export function installAction(device: Device): Action | undefined {
  const explain = (label: string, ...body: HTMLElement[]): Action => ({
    label,
    icon: 'install',
    run: () => openDialog({ title: 'Install the game', body }),
  });
  switch (device.installRoute()) {
    case 'installed':
      return undefined;
    case 'button':
      return { label: 'Install', icon: 'install', run: () => device.install() };
    case 'ios-steps':
      return explain(
        'Add to Home Screen',
        el('ol', {}, ...IOS_STEPS.map((step) => el('li', {}, step))),
        paragraph('Until you do, Safari clears your saved games after seven days without a visit.'),
        aside('The installed game keeps its own saves. To bring yours along, use Backup in Settings.'),
      );
    case 'needs-https':
      return explain(
        'Play offline',
        paragraph('Installing needs HTTPS, and this page came over plain HTTP.'),
        aside('Here the game plays and saves as usual, but it cannot open without the network.'),
      );
    case 'browser-menu':
      return explain(
        'Play offline',
        paragraph('This address opens with no signal, once it has loaded.'),
        aside('For an icon of its own, look for Install or Add to Home Screen in the browser’s menu.'),
      );
  }
}
