import { Coach } from '../game/coach/coach';
import { Hinter } from '../game/coach/hinter';
import type { Arrival, Notice } from '../game/ports/device';
import type { Scene } from '../layout/scene';
import type { App, Services } from './app';
import { createAutoFinish } from './auto-finish';
import { Panel } from './coach/panel';
import { listCommands } from './commands';
import { startCommentary } from './commentary';
import { watchForDeadEnds } from './dead-ends';
import { Dealing } from './dealing';
import { openYouWon } from './dialogs/you-won';
import { el } from './dom';
import { DomLayer } from './dom-layer/dom-layer';
import { showHint } from './hints';
import { Messages } from './messages';
import { noticeListener } from './notices';
import { Screen } from './screen';
import { listenForShortcuts } from './shortcuts';
import { createStatus } from './status';
import { createToolbar } from './toolbar';
import { WayBack } from './way-back';

/** The dock's height when it holds nothing but the message line. */
const MESSAGE_ROOM = 44;

/** Everything around and above the canvas. */
export class Page {
  readonly screen: Screen;
  private readonly app: App;
  private readonly domLayer: DomLayer;
  private readonly wayBack: WayBack;
  private readonly dock: HTMLElement;

  constructor(boardElement: HTMLElement, services: Services) {
    const { store, advisor } = services;
    const messages = new Messages();
    const panel = new Panel(store, boardElement);
    const dealing = new Dealing(services, panel, messages);
    this.app = { ...services, messages, panel, dealing, coach: new Coach(advisor) };

    startCommentary(this.app);
    this.wayBack = new WayBack(this.app);
    const hinter = new Hinter(advisor);
    watchForDeadEnds(this.app, hinter);
    const commands = listCommands(this.app, () => showHint(this.app, hinter));
    listenForShortcuts(store, commands);
    this.domLayer = new DomLayer(boardElement, store, messages);

    const area = el('div', { class: 'area' });
    this.dock = el(
      'div',
      { class: 'dock' },
      messages.element,
      messages.warnings,
      createAutoFinish(store),
      panel.element,
    );
    area.append(this.dock);
    boardElement.after(area, el('div', { class: 'rail' }, createStatus(this.app), createToolbar(store, commands)));
    this.screen = new Screen(area, this.dock);
  }

  show(scene: Scene): void {
    this.domLayer.show(scene);
    const { lanes } = scene.frame;
    const { area, dockHeight } = this.screen.viewport;
    this.dock.classList.toggle('occupied', dockHeight > MESSAGE_ROOM);
    this.dock.style.setProperty('--lanes-left', `${(lanes[0]?.x ?? 0) - area.x}px`);
    this.dock.style.setProperty('--lanes-width', `${(lanes[0]?.width ?? 0) * lanes.length}px`);
  }

  greet({ linkError, left, dealtAtRandom }: Arrival, onNotice: (listener: (notice: Notice) => void) => void): void {
    const { messages, dealing } = this.app;
    if (dealtAtRandom) dealing.replaceStopgap();
    if (linkError) messages.warn(`That link could not be opened. ${linkError}`);
    if (left) this.wayBack.offer(left);
    onNotice(noticeListener(this.app));
  }

  congratulate(): void {
    openYouWon(this.app);
  }
}

/** For when the game cannot start at all. */
export function showFatal(host: HTMLElement, error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const text = `Yukon Solitaire could not start: ${cause} Your saved games are untouched. Try reloading the page.`;
  host.after(el('p', { class: 'fatal', role: 'alert' }, text));
}
