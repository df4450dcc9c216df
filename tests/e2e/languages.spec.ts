import { expect, test } from './support/test';
import { cutOff, tour } from './support/tour';

const ACCENTED = { a: 'áá', e: 'é', i: 'íí', o: 'ó', u: 'úú', y: 'ý' };

/** A compiled message is text and `[name, kind, cases]` lists, whose cases are messages again. */
function lengthened(message) {
  if (typeof message === 'string') return message.replace(/[aeiouy]/g, (vowel) => ACCENTED[vowel]);
  return message.map((part) => {
    if (typeof part === 'string') return lengthened(part);
    const [name, kind, cases] = part;
    return cases
      ? [name, kind, mapValues(cases, (text) => (typeof text === 'number' || !text ? text : lengthened(text)))]
      : part;
  });
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** What no catalogue holds: the languages' own names, and what `Intl` writes. */
const NOT_OURS =
  /English|Deutsch|Español|Français|Italiano|Polski|Português \(Brasil\)|\b(and|or|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g;

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('in a lengthened pseudo-language, no word has escaped the catalogue and none is cut off', async ({
    player,
    page,
  }) => {
    await page.route('**/assets/en-*.js', async (route) => {
      const code = await (await route.fetch()).text();
      const { default: messages } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
      const body = `export default ${JSON.stringify(mapValues(messages, lengthened))}`;
      await route.fulfill({ body, contentType: 'text/javascript' });
    });
    await tour(player, async (screen) => {
      const words = await page.evaluate(() => [
        document.title,
        ...[...document.querySelectorAll('body *:not(noscript, script)')].flatMap((element) => [
          ...['aria-label', 'title', 'aria-valuetext', 'placeholder', 'label'].map(
            (name) => element.getAttribute(name) ?? '',
          ),
          ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
        ]),
      ]);
      expect
        .soft(
          words.filter((text) => /[aeiouy]/.test(text.replace(NOT_OURS, ''))),
          screen,
        )
        .toEqual([]);
      expect.soft(await cutOff(page), screen).toEqual([]);
    });
  });
});

test.describe(() => {
  test.use({ locale: 'de-AT' });

  test('the language follows the browser, a link or Settings; only its own words load, and any works offline', async ({
    player,
    page,
  }) => {
    const html = page.locator('html');
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/assets\/(en|de|es|fr|it|pl|pt-BR)-/.exec(request.url())?.[1]));
    await player.open('?seed=4&variant=yukon');
    await expect(html).toHaveAttribute('lang', 'de');
    await expect(player.button('Undo')).toHaveCount(0);
    expect([...fetched].filter(Boolean)).toEqual(['de']);
    await player.drag('5S-1');
    await player.goOffline();

    await player.open('?seed=4&variant=yukon&lang=en');
    await player.reload();
    await player.press('Settings');
    await page.getByLabel('Language').selectOption('Polski');
    await expect(html).toHaveAttribute('lang', 'pl');
    await expect(player.dialog('Ustawienia')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(player.button('Cofnij')).toBeEnabled();
    await expect(player.card('5S')).toHaveAccessibleName(/pik/);
    await player.reload();
    await expect(html).toHaveAttribute('lang', 'pl');
    await player.expectMoves(1);
  });
});
