import { randomSeed } from '../engine/deal';
import type { Outcome } from '../engine/outcome';
import { DEFAULT_VARIANT } from '../engine/variants';
import { isFinished, isUnderWay, linkedGame, newGame } from '../game/game';
import type { Arrival, Destination } from '../game/ports/device';
import type { Link } from './link';
import type { Archive } from './storage/archive';
import type { GameRecord } from './storage/formats';
import type { Resumed } from './storage/shelf';

export interface Opening extends Arrival, Destination {
  /** The record that the game was resumed from. */
  readonly record?: GameRecord;
}

/** The game that a visit opens on. `onScreen` is what this tab showed before a reload. */
export function chooseOpening(archive: Archive, link: Outcome<Link>, onScreen: GameRecord | undefined): Opening {
  const reloaded = unfinished(archive, onScreen);
  if (reloaded) return reloaded;
  if (!link.ok) return { ...chooseGame(archive, {}), linkError: link.error };

  const saved = unfinished(archive, archive.current)?.game;
  const choice = chooseGame(archive, link.value);
  const isDisplaced = !onScreen && saved && isUnderWay(saved) && saved.id !== choice.game.id;
  return { ...choice, left: isDisplaced ? saved : undefined };
}

export function chooseGame(archive: Archive, link: Link): Opening {
  const { shelf, current } = archive;
  if (link.deal && link.steps.length > 0) return { game: linkedGame(link.deal, link.steps) };
  if (link.deal) return shelf.unfinished(link.deal, current) ?? { game: newGame(link.deal) };

  const variant = link.variant ?? current?.variant ?? DEFAULT_VARIANT;
  const saved = current?.variant === variant ? unfinished(archive, current) : undefined;
  return saved ?? { game: newGame({ variant, seed: randomSeed() }), dealtAtRandom: true };
}

function unfinished({ shelf }: Archive, record: GameRecord | undefined): Resumed | undefined {
  const resumed = record && shelf.resume(record);
  return resumed && !isFinished(resumed.game) ? resumed : undefined;
}
