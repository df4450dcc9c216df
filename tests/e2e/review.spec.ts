import AxeBuilder from '@axe-core/playwright';
import { reached } from '../fixtures/load';
import { LAST_GOOD, SPOILED } from './support/coached-games';
import { expectOutline, isMistakeRed } from './support/pixels';
import { expect, test } from './support/test';

/** Its last move loses. With every card known that is a blunder, however the hints are trained. */
const BLUNDER = {
  variant: 'freecell',
  seed: '100006',
  moves: '6C-A 4D-1 QD-B AS-F 3S-1 JS-C AD-F 5H-D QS-8'.split(' '),
};

const sliderOf = (page) => page.getByRole('slider', { name: 'Move' });

test('a lost game is reviewed offline, by keyboard, with its proof, its table and its hidden cards', async ({
  player,
  page,
}) => {
  const slider = sliderOf(page);
  await player.open();
  await player.goOffline();
  await player.open(SPOILED);
  await player.click(player.dialog('No more moves').getByRole('button', { name: 'Review' }));
  await expect(player.coach).toContainText(/Your accuracy was \d+%.*Move 9 lost it\./);
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 16 of 16: lost');
  await slider.press('Home');
  for (let count = 0; count < 8; count++) await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', 'Move 8 of 16: winnable');
  await expect(player.coach).toContainText('Move 9, 4♠ onto 5♥, lost it.');
  await player.expectPosition(reached(LAST_GOOD));
  await expectOutline(player.card('4S'), isMistakeRed);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await player.press('Play both lines');
  await expect(player.coach).toContainText('The better way');
  await player.press('Back to the review');
  await player.expectPosition(reached(LAST_GOOD));

  await player.press('All moves');
  await player.click(page.getByText('The graph as a table'));
  await expect(page.getByRole('row')).toHaveCount(17);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.press('Show the hidden cards');
  await expect(page.locator('[data-card]')).toHaveCount(52);
  await slider.press('Escape');
  await player.expectPosition(reached(SPOILED));
});

test('in a game that can go on, a move can be tried, but nothing hidden is given away', async ({ player, page }) => {
  const live = { ...SPOILED, moves: SPOILED.moves.slice(0, 10) };
  await player.open(live);
  await player.press('Review');
  await expect(player.coach).toContainText('Your accuracy');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(sliderOf(page)).toHaveAttribute('aria-valuetext', 'Move 10 of 10');

  const graph = await sliderOf(page).boundingBox();
  await player.tapAt({ x: graph.x + 2, y: graph.y + graph.height / 2 });
  await player.expectMoves(0);
  await player.drag('2S-1');
  await player.expectPosition(reached({ ...SPOILED, moves: ['2S-1'] }));
  await expect(player.coach).toContainText(/2♠ onto .*Chance [\d.]+%/s);
  await player.press('Back to the review');

  await player.press('All moves');
  await expect(player.button('Show the hidden cards')).toHaveCount(0);
  await player.press('Was it lost?');
  await player.press('Step forward');
  await expect(sliderOf(page)).toHaveAttribute('aria-valuetext', 'Move 1 of 10: winnable');
  await player.press('Close coach');
  await player.expectPosition(reached(live));

  const begun = { ...SPOILED, moves: SPOILED.moves.slice(0, 1) };
  await player.open(begun);
  await player.press('Review');
  await player.drag(SPOILED.moves[1]);
  await expect(player.coach).toContainText('No new card is shown');
  await player.expectPosition(reached(begun));
});

test('a blunder comes back in My mistakes, with its move, its date and the answer that was taught', async ({
  player,
  page,
}) => {
  await player.open(BLUNDER);
  await player.click(player.dialog('No more moves').getByRole('button', { name: 'Review' }));
  await expect(player.coach).toContainText('1 blunder');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await player.press('Next mistake');
  const [, better] = /(?:Better|kept the win): (.+?)\./.exec(await player.coach.getByRole('status').textContent());
  await player.press('Learn');
  await player.click(page.getByRole('button', { name: /^FreeCell #\d+, move \d+ .*20\d\d/ }));
  await player.drag(BLUNDER.moves.at(-1));
  await expect(player.coach).toContainText('is what you played');
  await player.press('Try again');
  await player.press('Show the answer');
  await expect(player.coach).toContainText(`The answer: ${better}.`);
  await player.press('Learn');
  await expect(player.dialog('Learn').getByText('Seen')).toHaveCount(1);
});
