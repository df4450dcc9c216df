import { expect } from '@playwright/test';
import { faceOf } from '../../../src/engine/card';

const IN_MENU = [
  ...['New game', 'Review', 'Restart this deal', 'Recent games', 'Enter deal number', 'Share', 'Statistics'],
  ...[
    'Settings',
    'More games',
    'Learn',
    'How to play',
    'Install',
    'Add to Home Screen',
    'Play offline',
    'Update to the new version',
  ],
];
/** The last dialog opened, or the page when there is none. */
const TOP_LAYER = 'dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))';

/** Longer than the gap between the halves of a double tap. */
const PAUSE_SECONDS = 0.6;

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Plays the page as a person would: with real touch, mouse and key events, aimed by the DOM layer. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.secondsSkipped = 0;
  }

  /** Opens a query string, or a `{ variant, seed, moves }` line as a link. */
  async open(link = '') {
    const moves = link.moves?.length ? `&moves=${link.moves.join('.')}` : '';
    const query = typeof link === 'string' ? link : `?seed=${link.seed}&variant=${link.variant}${moves}`;
    await this.page.goto(this.site.url + query);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator('[data-card]').first().waitFor({ state: 'attached' });
  }

  /**
   * Waits until everything is cached, then stops the server. Call it on a test's first page: one that is loading when
   * the service worker takes over is left out, and would wait for ever.
   */
  async goOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await this.site.stop();
  }

  /** A card as a move writes it: `9C`, or with its pile, `9C3`. Of two copies, the one nearer the top. */
  card(card) {
    const [face, pile] = [card.slice(0, 2), card.slice(2)];
    return (pile ? this.pile(pile) : this.page).locator(`[data-card="${face}"]`).last();
  }

  pile(pile) {
    return this.page.locator(`[data-pile="${pile}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  dialog(name) {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  /** The line of text under the cards. */
  get line() {
    return this.page.locator('.line');
  }

  get coach() {
    return this.page.getByRole('region', { name: 'Coach' });
  }

  /** Presses a control: in the open dialog, on the page, or behind Menu. */
  async press(name) {
    const control = this.page.locator(TOP_LAYER).getByRole('button', { name, exact: true }).first();
    if (IN_MENU.includes(name) && !(await control.count())) await this.click(this.button('Menu'));
    await this.click(control);
  }

  /** A deliberate click. Two of Playwright's own on one spot come so fast that they are a double-click. */
  async click(locator) {
    await expect(locator).toBeEnabled();
    await locator.hover();
    this.pause();
    await this.clickAt(await this.pointOf(locator));
  }

  async clickAt(point, { button = 'left', clickCount = 1, timestamp = this.now() } = {}) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await this.send('Input.dispatchMouseEvent', { type, ...point, button, clickCount, timestamp });
    }
  }

  /** Sets a list to the option with this label, or a switch to true or false. */
  async set(label, value) {
    await this.press('Settings');
    const control = this.dialog('Settings').getByLabel(label, { exact: true });
    await (typeof value === 'boolean' ? control.setChecked(value) : control.selectOption({ label: value }));
    await this.press('Close');
  }

  /** The face-up cards of each pile: `{ 1: ['9C', '2H'], …, FC: ['AC'] }`. */
  piles() {
    return this.page
      .locator('[data-pile]')
      .evaluateAll((piles) =>
        Object.fromEntries(
          piles.map((pile) => [
            pile.dataset.pile,
            [...pile.querySelectorAll('[data-card]')].map((el) => el.dataset.card),
          ]),
        ),
      );
  }

  expectPosition(position) {
    return expect.poll(() => this.piles()).toEqual(pilesOf(position));
  }

  expectMoves(count) {
    return expect(this.page.locator('[data-moves]')).toHaveText(String(count));
  }

  expectIn(pile, card) {
    return expect(this.card(card + pile)).toBeAttached();
  }

  async pointOf(locator) {
    return middle(await locator.evaluate((element) => element.getBoundingClientRect().toJSON()));
  }

  /** Any foundation takes a drop, so where a suit has none to itself the first will do. */
  async foundationFor(card) {
    const own = this.page.locator(`[data-pile^="F${card[1]}"]`);
    return ((await own.count()) ? own : this.page.locator('[data-pile^="F"]')).first();
  }

  /** The two ends of a written move: `9C-4`, `9C-F`, `9C-A`, `9C3-10` or `9CW-F`. */
  async endsOf(move) {
    const [card, to] = move.split('-');
    const target = to === 'F' ? await this.foundationFor(card) : this.pile(to);
    return Promise.all([this.pointOf(this.card(card)), this.pointOf(target)]);
  }

  /** The time that events are stamped with, in seconds. The page goes by these stamps, however busy it is. */
  now() {
    return Date.now() / 1000 + this.secondsSkipped;
  }

  /** Lets time pass between two events, without waiting for it. */
  pause(seconds = PAUSE_SECONDS) {
    this.secondsSkipped += seconds;
  }

  async send(method, parameters) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    await this.cdp.send(method, parameters);
  }

  touch(type, touchPoints = [], timestamp = this.now()) {
    return this.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }

  /** A deliberate tap: too brief for a hold, and too long after the last for a double tap. */
  async tapAt(point) {
    this.pause();
    const now = this.now();
    await this.touch('touchStart', [point], now);
    await this.touch('touchEnd', [], now + 0.001);
  }

  async tapOn(locator) {
    await this.tapAt(await this.pointOf(locator));
  }

  tap(card) {
    return this.tapOn(this.card(card));
  }

  /** Starts a touch drag and keeps the finger down. */
  async lift(from, to) {
    this.pause();
    await this.touch('touchStart', [from]);
    await this.touch('touchMove', [{ x: from.x, y: from.y + 30 }]);
    await this.touch('touchMove', [to]);
  }

  /** Plays a written move by touch. `S` is a tap on the stock. */
  async drag(move) {
    if (move === 'S') return this.tapOn(this.pile('S'));
    await this.lift(...(await this.endsOf(move)));
    await this.touch('touchEnd');
  }

  async dragWithMouse(move) {
    const { mouse } = this.page;
    if (move === 'S') {
      const { x, y } = await this.pointOf(this.pile('S'));
      return mouse.click(x, y);
    }
    const [from, to] = await this.endsOf(move);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  }
}

/** What the DOM layer shows of a position: a column's face-up cards, and the top card of any other pile. */
export function pilesOf({ piles }) {
  return Object.fromEntries(piles.map(({ id, kind, up }) => [id, (kind === 'column' ? up : up.slice(-1)).map(faceOf)]));
}
