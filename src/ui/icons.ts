import insert from 'lucide-static/icons/between-horizontal-start.svg?raw';
import statistics from 'lucide-static/icons/chart-column.svg?raw';
import help from 'lucide-static/icons/circle-question-mark.svg?raw';
import coach from 'lucide-static/icons/compass.svg?raw';
import onward from 'lucide-static/icons/corner-right-up.svg?raw';
import install from 'lucide-static/icons/download.svg?raw';
import erase from 'lucide-static/icons/eraser.svg?raw';
import review from 'lucide-static/icons/film.svg?raw';
import fold from 'lucide-static/icons/fold-horizontal.svg?raw';
import learn from 'lucide-static/icons/graduation-cap.svg?raw';
import number from 'lucide-static/icons/hash.svg?raw';
import recent from 'lucide-static/icons/history.svg?raw';
import faceDown from 'lucide-static/icons/layers-plus.svg?raw';
import games from 'lucide-static/icons/layout-grid.svg?raw';
import hint from 'lucide-static/icons/lightbulb.svg?raw';
import list from 'lucide-static/icons/list.svg?raw';
import menu from 'lucide-static/icons/menu.svg?raw';
import pause from 'lucide-static/icons/pause.svg?raw';
import play from 'lucide-static/icons/play.svg?raw';
import redo from 'lucide-static/icons/redo-2.svg?raw';
import update from 'lucide-static/icons/refresh-cw.svg?raw';
import restart from 'lucide-static/icons/rotate-ccw.svg?raw';
import settings from 'lucide-static/icons/settings.svg?raw';
import share from 'lucide-static/icons/share-2.svg?raw';
import finish from 'lucide-static/icons/sparkles.svg?raw';
import deal from 'lucide-static/icons/square-plus.svg?raw';
import back from 'lucide-static/icons/step-back.svg?raw';
import forward from 'lucide-static/icons/step-forward.svg?raw';
import trophy from 'lucide-static/icons/trophy.svg?raw';
import undo from 'lucide-static/icons/undo-2.svg?raw';
import spread from 'lucide-static/icons/unfold-horizontal.svg?raw';
import close from 'lucide-static/icons/x.svg?raw';

const ICONS = {
  menu,
  list,
  undo,
  redo,
  hint,
  deal,
  restart,
  statistics,
  settings,
  help,
  share,
  number,
  recent,
  close,
  play,
  pause,
  back,
  forward,
  onward,
  spread,
  fold,
  finish,
  install,
  coach,
  learn,
  games,
  review,
  trophy,
  update,
  erase,
  insert,
  faceDown,
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): Element {
  const template = document.createElement('template');
  template.innerHTML = ICONS[name];
  const svg = template.content.firstElementChild as Element;
  svg.setAttribute('aria-hidden', 'true');
  return svg;
}
