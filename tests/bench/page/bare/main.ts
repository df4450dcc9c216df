// The baseline: the least that Pixi needs to show a deck of cards, or two, and drag them. Like the game, it draws only on demand.
import 'pixi.js/events';
import { autoDetectRenderer, Container, Rectangle, Sprite, Texture, Ticker } from 'pixi.js';
import { CARD, cornerOf, TWO_DECKS } from './layout';

function paintCards() {
  const [width, height] = [CARD.width * devicePixelRatio, CARD.height * devicePixelRatio];
  const sheet = Object.assign(document.createElement('canvas'), { width: 13 * width, height: 4 * height });
  const pen = sheet.getContext('2d', { willReadFrequently: true });
  pen.font = `${width / 3}px sans-serif`;
  const frames = Array.from({ length: 52 }, (_, card) => {
    const frame = new Rectangle((card % 13) * width, Math.floor(card / 13) * height, width, height);
    pen.fillStyle = '#fff';
    pen.fillRect(frame.x + 1, frame.y + 1, width - 2, height - 2);
    pen.fillStyle = '#000';
    pen.fillText(String(card + 1), frame.x + 4, frame.y + width / 3);
    return frame;
  });
  const { source } = Texture.from(sheet);
  return frames.map((frame) => new Texture({ source, frame }));
}

async function start() {
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const renderer = await autoDetectRenderer({
    preference: ['webgl', 'canvas'],
    skipExtensionImports: true,
    width: innerWidth,
    height: innerHeight,
    resolution: devicePixelRatio,
    autoDensity: true,
    backgroundAlpha: 0,
  });
  document.body.append(renderer.canvas);

  const stage = new Container({ eventMode: 'static', hitArea: renderer.screen });
  let isFrameRequested = false;
  const draw = () => {
    isFrameRequested = false;
    renderer.render(stage);
  };
  let carried = [];
  const deck = paintCards();
  const cards = (location.search === TWO_DECKS ? [...deck, ...deck] : deck).map((texture, index) => {
    const position = cornerOf(index);
    const card = stage.addChild(new Sprite({ texture, position, scale: 1 / devicePixelRatio, eventMode: 'static' }));
    card.on('pointerdown', ({ global }) => {
      const group = cards.filter(({ x, y }) => x === card.x && y >= card.y);
      carried = group.map((sprite) => ({
        sprite: stage.addChild(sprite),
        x: sprite.x - global.x,
        y: sprite.y - global.y,
      }));
    });
    return card;
  });
  stage.on('pointermove', ({ global }) => {
    for (const { sprite, x, y } of carried) sprite.position.set(global.x + x, global.y + y);
    if (!isFrameRequested) requestAnimationFrame(draw);
    isFrameRequested = true;
  });
  stage.on('pointerup', () => {
    carried = [];
  });
  draw();
}

void start();
