import { type Pile, sizeOf } from '../engine/pile';
import type { Box } from './box';
import type { CardSize } from './card-size';
import type { Fan } from './columns';
import { FAN_STEP } from './zones';

/** Between the deals of a stock that deals rows, in card widths. */
const DEAL_STEP = 0.18;

function centred({ x, y, width, height }: Box, card: CardSize): Box {
  const size = { width: card.width, height: card.height };
  return { x: x + (width - card.width) / 2, y: y + (height - card.height) / 2, ...size };
}

/** Each card squarely on the last. */
export function squaredUp(pile: Pile<null>, share: Box, card: CardSize): Fan {
  const slot = centred(share, card);
  return { slot, boxes: Array<Box>(sizeOf(pile)).fill(slot) };
}

/** The top card always lies in one place. Those drawn before it show to its left, or above it in a tall share. */
export function fanWaste({ up }: Pile<null>, share: Box, card: CardSize, fanned: number): Fan {
  const step = FAN_STEP * card.width;
  const reach = (fanned - 1) * step;
  const [axis, side] = share.width >= card.width + reach ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const slot = centred({ ...share, [axis]: share[axis] + reach, [side]: share[side] - reach }, card);
  const boxes = up.map((_, depth) => {
    const steps = Math.min(up.length - 1 - depth, fanned - 1);
    return steps === 0 ? slot : { ...slot, [axis]: slot[axis] - steps * step, [side]: step };
  });
  return { slot, boxes };
}

/** One back shows for each deal that is left, and they stay in the middle as they dwindle. */
export function fanDeals({ down }: Pile<null>, share: Box, card: CardSize, cardsPerDeal: number): Fan {
  const slot = centred(share, card);
  const steps = Math.ceil(down.length / cardsPerDeal) - 1;
  const step = Math.min(DEAL_STEP * card.width, (share.width - card.width) / (steps + 1));
  const boxes = down.map((_, depth) => ({
    ...slot,
    x: slot.x + (Math.floor(depth / cardsPerDeal) - steps / 2) * step,
  }));
  return { slot, boxes };
}
