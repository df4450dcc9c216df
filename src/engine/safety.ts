import { type Card, DECK, rankOf, SUITS, type Suit, suitOf } from './card';
import { type AnyPosition, countFaceDown, isWon, type Move } from './position';
import { fits, foundationMoves, moveGroup } from './rules';
import { rulesOf, type VariantId } from './variants';

type Heights = Readonly<Record<Suit, number>>;

const heightsByVariant = new Map<VariantId, ReadonlyMap<Card, Heights>>();

/**
 * The rank that each foundation must have reached before `card` can go up without ever costing the game.
 * Even an Ace can carry a pile, so every card that could land on `card` (its guests) must be up already;
 * and where cards can come back, so must the guests' guests.
 */
export function safeHeights(variant: VariantId, card: Card): Heights {
  let byCard = heightsByVariant.get(variant);
  if (!byCard) {
    byCard = new Map(DECK.map((host) => [host, heightsOfGuests(variant, host)]));
    heightsByVariant.set(variant, byCard);
  }
  return byCard.get(card) as Heights;
}

function heightsOfGuests(variant: VariantId, card: Card): Heights {
  const rules = rulesOf(variant);
  const guestsOf = (host: Card): Card[] => DECK.filter((guest) => fits(rules, guest, host));
  const guests = guestsOf(card);
  // Two steps are enough: a foundation that holds those also holds every guest further down.
  const needed = rules.takeBack ? [...guests, ...guests.flatMap(guestsOf)] : guests;
  const heights = { C: 0, S: 0, H: 0, D: 0 };
  for (const guest of needed) heights[suitOf(guest)] = Math.max(heights[suitOf(guest)], rankOf(guest));
  return heights;
}

export function isSafe(position: AnyPosition, card: Card): boolean {
  const heights = safeHeights(position.variant, card);
  return SUITS.every((suit) => position.foundations[suit] >= heights[suit]);
}

/** The foundation moves that can never cost the game. */
export function safeMoves(position: AnyPosition): Move[] {
  return foundationMoves(position).filter(({ card }) => isSafe(position, card));
}

/** The moves that win, lowest cards first, if nothing is face down and foundation moves alone will do. */
export function finishingLine(start: AnyPosition): Move[] | undefined {
  if (countFaceDown(start) > 0 || isWon(start)) return undefined;
  const line: Move[] = [];
  let position = start;
  while (!isWon(position)) {
    const [move] = foundationMoves(position).sort((a, b) => rankOf(a.card) - rankOf(b.card));
    if (!move) return undefined;
    line.push(move);
    position = moveGroup(position, move);
  }
  return line;
}
