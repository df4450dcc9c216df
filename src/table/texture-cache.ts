import { type Art, type Deck, type DeckStyle, type Painting, paintDeck } from './art/deck';
import { Pictures } from './pictures';

/** Short enough to leave a slow phone its frames and its input. */
const SLICE_MS = 6;
/** A window that is being dragged to a new size is not painted for every size on the way. */
const SETTLING_MS = 50;

/** Supplies the pictures. A new size or style is painted a slice at a time, while the old pictures stand in. */
export class TextureCache {
  /** Called when the new pictures are ready. It must take up `picturesFor` again, since the old ones then go. */
  onPainted: () => void = () => {};
  private pictures: Pictures | undefined;
  private nextSlice = 0;

  constructor(private readonly art: Art) {}

  picturesFor(style: DeckStyle): Pictures {
    this.pictures ??= new Pictures(paintAtOnce(paintDeck(this.art, style)));
    if (isSameStyle(this.pictures.style, style)) return this.pictures;

    this.pictures.style = style;
    clearTimeout(this.nextSlice);
    if (!isSameStyle(this.pictures.deck.style, style)) this.paintLater(paintDeck(this.art, style), SETTLING_MS);
    return this.pictures;
  }

  private paintLater(painting: Painting, delay = 0): void {
    this.nextSlice = window.setTimeout(() => {
      const deck = paintSlice(painting);
      // Sending it to the GPU takes a slice of its own.
      if (deck) this.nextSlice = window.setTimeout(() => this.replace(new Pictures(deck)));
      else this.paintLater(painting);
    }, delay);
  }

  private replace(pictures: Pictures): void {
    const old = this.pictures;
    this.pictures = pictures;
    this.onPainted();
    old?.destroy();
  }
}

/** Gives the deck once it is finished. */
function paintSlice(painting: Painting): Deck | undefined {
  const end = performance.now() + SLICE_MS;
  do {
    const step = painting.next();
    if (step.done) return step.value;
    // A browser only notes what is drawn until a pixel is read, and would do all the work at the end.
    step.value.getImageData(0, 0, 1, 1);
  } while (performance.now() < end);
  return undefined;
}

function paintAtOnce(painting: Painting): Deck {
  for (;;) {
    const step = painting.next();
    if (step.done) return step.value;
  }
}

function isSameStyle(a: DeckStyle, b: DeckStyle): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
