import { expect } from '@playwright/test';

const IN_MENU = [
  ...['Can I still win?', 'Review', 'Restart this deal', 'Recent games', 'Enter deal number', 'Share', 'Statistics'],
  ...['Settings', 'How to play', 'Install', 'Add to Home Screen', 'Play offline', 'Update to the new version'],
];
/** The last dialog opened, or the page when there is none. */
const TOP_LAYER = 'dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))';

const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Plays the page as a person would: with real touch, mouse and key events, aimed by the DOM layer. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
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
    return expect(this.page.locator('[data-pile]')).toHaveCount(11);
  }

  /**
   * Waits until everything is cached, then stops the server. Call it on a test's first page: one that is loading when
   * the service worker takes over is left out, and would wait for ever.
   */
  async goOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await this.site.stop();
  }

  card(card) {
    return this.page.locator(`[data-card="${card}"]`);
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
    if (IN_MENU.includes(name) && !(await control.count())) await this.button('Menu').click();
    await control.click();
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
    return expect(this.pile(pile).locator(`[data-card="${card}"]`)).toHaveCount(1);
  }

  async pointOf(locator) {
    return middle(await locator.evaluate((element) => element.getBoundingClientRect().toJSON()));
  }

  /** The two ends of a written move such as `9C-4`. */
  async endsOf(move) {
    const [card, to] = move.split('-');
    return [await this.pointOf(this.card(card)), await this.pointOf(this.pile(to === 'F' ? `F${card[1]}` : to))];
  }

  /** `at` stamps the event, in seconds, so that a busy machine cannot turn a tap into a hold. */
  async touch(type, touchPoints = [], at = undefined) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: at });
  }

  async tapAt(point) {
    const now = Date.now() / 1000;
    await this.touch('touchStart', [point], now);
    await this.touch('touchEnd', [], now + 0.001);
  }

  /** Taps, then waits long enough that another tap is no double-click. */
  async tap(card) {
    await this.tapAt(await this.pointOf(this.card(card)));
    await this.page.waitForTimeout(300);
  }

  /** Starts a touch drag and keeps the finger down. */
  async lift(from, to) {
    await this.touch('touchStart', [from]);
    await this.touch('touchMove', [{ x: from.x, y: from.y + 20 }]);
    await this.touch('touchMove', [to]);
  }

  async drag(move) {
    await this.lift(...(await this.endsOf(move)));
    await this.touch('touchEnd');
  }

  async dragWithMouse(move) {
    const [from, to] = await this.endsOf(move);
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  }
}

export function pilesOf({ columns, foundations }) {
  const tops = Object.entries(foundations).map(([suit, rank]) => [
    `F${suit}`,
    rank ? [' A23456789TJQK'[rank] + suit] : [],
  ]);
  return Object.fromEntries([...columns.map(({ up }, index) => [index + 1, up]), ...tops]);
}
