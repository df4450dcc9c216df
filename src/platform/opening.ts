import FIRST_DEALS from '../../assets/first-deals.json' with { type: 'json' };
import type { BadLink } from '../engine/bad-link';
import { type Deal, isSameDeal } from '../engine/deal';
import { formatMove } from '../engine/notation';
import type { Outcome } from '../engine/outcome';
import type { VariantId } from '../engine/variant';
import { type Game, isFinished, isUnderWay, linkedGame, newGame } from '../game/game';
import type { Arrival, Destination } from '../game/ports/device';
import { randomGame } from '../game/random-game';
import type { Link } from '../links/link';
import { DEFAULT_VARIANT } from '../variants';
import { kindOnOffer } from '../variants/grades';
import type { GameRecord } from './storage/formats';
import type { Resumed } from './storage/game-store';
import type { SaveStore } from './storage/save-store';

export interface Opening extends Arrival, Destination {
  /** The record that the game was resumed from. */
  readonly record?: GameRecord;
}

/** The game that a visit opens on. `onScreen` is what this tab showed before a reload. */
export async function chooseOpening(
  saveStore: SaveStore,
  link: Outcome<Link, BadLink>,
  onScreen: GameRecord | undefined,
): Promise<Opening> {
  const reloaded = onScreen && (await saveStore.games.resume(onScreen));
  // After a win the address still names that deal, but nobody asked for it again.
  if (reloaded) return isFinished(reloaded.game) ? chooseGame(saveStore, { variant: reloaded.game.variant }) : reloaded;
  if (!link.ok) return { ...(await chooseGame(saveStore, {})), linkError: link.error };

  const saved = (await unfinished(saveStore, saveStore.current))?.game;
  const choice = await chooseGame(saveStore, link.value);
  const isDisplaced = !onScreen && saved && isUnderWay(saved) && saved.id !== choice.game.id;
  return { ...choice, left: isDisplaced ? saved : undefined };
}

export async function chooseGame(saveStore: SaveStore, link: Link): Promise<Opening> {
  const { current } = saveStore;
  if (link.deal && link.isPuzzle) {
    const puzzle = { ...link.deal, moves: link.steps.map(({ move }) => formatMove(move)) };
    const { game, record } = await chooseGame(saveStore, {});
    return { game, record, puzzle };
  }
  if (link.deal && link.steps.length > 0) return { game: linkedGame(link.deal, link.steps) };
  if (link.deal) return (await ownGameOf(saveStore, link.deal)) ?? { game: newGame(link.deal) };

  const variant = link.variant ?? current?.variant ?? DEFAULT_VARIANT;
  const saved = current?.variant === variant ? await unfinished(saveStore, current) : undefined;
  if (!current && saveStore.settings().deals === 'any') return { game: firstGame(variant) };
  return saved ?? { game: randomGame(variant), dealtAtRandom: true };
}

/** A first visit is dealt an Easy game. These were found ahead of time, so that it need not wait for the solver. */
function firstGame(variant: VariantId): Game {
  const seeds = (FIRST_DEALS as Record<VariantId, number[]>)[variant] ?? [];
  const seed = seeds[Math.floor(Math.random() * seeds.length)];
  return seed ? newGame({ variant, seed: String(seed), grade: kindOnOffer(variant, 'easy') }) : randomGame(variant);
}

/** The player's latest game of this deal that was not won. One from a link with moves is passed over: those are someone else's. */
async function ownGameOf(saveStore: SaveStore, deal: Deal): Promise<Resumed | undefined> {
  const attempts = await saveStore.games.find({ variant: deal.variant, seed: deal.seed }, Infinity);
  for (const record of [...attempts, saveStore.current]) {
    if (!record || !isSameDeal(record, deal) || record.win || (record.uncounted && !deal.board)) continue;
    const resumed = await unfinished(saveStore, record);
    if (resumed) return resumed;
  }
  return undefined;
}

async function unfinished(saveStore: SaveStore, record: GameRecord | undefined): Promise<Resumed | undefined> {
  const resumed = record && (await saveStore.games.resume(record));
  return resumed && !isFinished(resumed.game) ? resumed : undefined;
}
