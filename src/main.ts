import { type GameEvent, movesCards } from './game/state';
import { guardControls } from './input/controls';
import { sceneOf } from './layout/scene';
import { type Platform, startPlatform } from './platform/start';
import { SolverClient } from './solver/worker/client';
import { Table } from './table/table';
import { followLanguage } from './ui/language';
import { Page, showFatal } from './ui/page';
import { afterFirstFrame } from './util/first-frame';
import { onNewLanguage } from './words/catalogue';

async function start(board: HTMLElement): Promise<void> {
  const arrive = async (): Promise<Platform> => {
    const asked = new URLSearchParams(location.search).get('lang');
    const platform = await startPlatform();
    await followLanguage(platform.store, asked);
    return platform;
  };
  const [platform, openTable] = await Promise.all([arrive(), Table.prepare(board)]);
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
    if (event && movesCards(event)) screen.releaseDock();
    const isDark = screen.dress(store.state.settings);
    const scene = sceneOf(store.state, screen.viewport);
    table.show(scene, isDark, event);
    page.elements.show(scene);
  };
  store.subscribe(({ event }) => event.type === 'visibility' || render(event));
  screen.onChange = render;

  const { game } = store.state;
  render(game.cursor === 0 ? { type: 'opened', left: game } : undefined);
  onNewLanguage(render);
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
