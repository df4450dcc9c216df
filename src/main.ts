import type { GameEvent } from './game/state';
import { guardControls } from './input/controls';
import { sceneOf } from './layout/scene';
import { startPlatform } from './platform/start';
import { SolverClient } from './solver/worker/client';
import { Table } from './table/table';
import { Page, showFatal } from './ui/page';
import { afterFirstFrame } from './util/first-frame';
import { loadFirstWords } from './words/catalogue';

async function start(board: HTMLElement): Promise<void> {
  const [platform, openTable] = await Promise.all([startPlatform(), Table.prepare(board), loadFirstWords()]);
  const { store, saves, device } = platform;
  const advisor = new SolverClient();
  const page = new Page(board, { store, saves, device, advisor });
  const { screen } = page.elements;
  const table = openTable({
    dispatch: (intent) => store.dispatch(intent),
    onCelebrated: () => page.congratulate(),
    onDroppedTap: () => page.explainDroppedTap(),
  });

  const render = (event?: GameEvent): void => {
    const isDark = screen.dress(store.state.settings);
    const scene = sceneOf(store.state, screen.viewport);
    table.show(scene, isDark, event);
    page.elements.show(scene);
  };
  store.subscribe(({ event }) => event.type === 'visibility' || render(event));
  screen.onChange = render;

  const { game } = store.state;
  render(game.cursor === 0 ? { type: 'opened', left: game } : undefined);
  page.greet(platform, platform.onNotice);
  // The features watch for dead ends and greet a newcomer, and the first hint should not wait for its worker.
  afterFirstFrame(() => {
    page.use();
    advisor.start();
  });
}

guardControls();
const board = document.getElementById('board') as HTMLElement;
start(board).catch((error) => showFatal(board, error));
