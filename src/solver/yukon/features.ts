import { KING, SUITS } from '../../engine/card';
import { COLUMN_COUNT } from '../../variants/yukon/rules';
import { FeatureSpace, type Features } from '../player/features';
import type { YukonBoard } from './board';
import { carries, chancesToMove } from './chances';
import { FOUNDATION } from './packed-move';
import { type Prior, priorOf } from './prior';
import { findStrays, HIDDEN, isTaken, KINDS, kinds, ON_HIDDEN, over, SETTLED, STRAY_KING, wanted } from './strays';
import { CARDS, GROUND, RANK, SUIT, UNKNOWN } from './tables';

/** The log odds that each of the prior's points stands for, and that none do: a line fitted to Yukon's and Alaska's wins. */
const POINT = 0.055;
const NO_POINTS = 1.75;

const CHANCES = 6;
const STAGES = 7;

export const space = new FeatureSpace();
const FACE_DOWN = space.table(22);
const BANKED = space.table(STAGES, 6);
/** Its hosts that are on top, that are under a stray, and that are face down. */
const STRAY_HOSTS = space.table(KINDS, 3, 3, 3);
/** Its hosts to be had, the other strays that want them, and whether it carries one. */
const STRAY_RIVALS = space.table(KINDS, 3, 3, 2);
const STRAY_CHANCE = space.table(KINDS, CHANCES, 3);
/** How far its foundation has to climb, where it has no host or one. */
const STRAY_WAIT = space.table(KINDS, 2, 7);
/** Its face-down cards and its strays; its face-down cards, and the chance that the next turns up. */
const COLUMN = space.table(7, 6);
const COLUMN_CHANCE = space.table(7, CHANCES);
/** Of the card that is about to be seen: the cards under it, and how likely it is to move at once. */
const SHOWN = space.table(4, 5);
/** The turn-ups that can be made at once, and how likely the next card seen is to allow another. */
const TURN_UPS = space.table(4, 3, 4);
/** The gaps, the stray Kings, and the Kings that are face down. */
const GAPS = space.table(3, 3, 3);
/** A card above a lower one of its suit: whether it fits where it lies, and its chance to move. */
const BLOCKER = space.table(2, CHANCES);
/** For each suit: the ranks between its foundation and its lowest face-down card, and how its next card lies. */
const SUIT_AHEAD = space.table(6, 3);
/** How its two best hosts lie, and what kind of stray its keenest rival for them is. */
const STRAY_PLIGHT = space.table(KINDS, 36, 4);
/** Of a stray that covers a card: its chance, and who wants that card. */
const COVERED = space.table(CHANCES, 4, 3);
/** Of a stray on face-down cards: how many, of how many in all, and its hosts that are face down and that are in sight. */
const LID = space.table(6, 5, 3, 2);
const STRAY_RANK = space.table(KINDS, 7, 3);
/** Of a top card: the cards that may land on it that are face down, and that are strays in sight. */
const TOP = space.table(3, 3, 4);
const RULES = space.table(5, 2, STAGES);

/** How a host lies, the best first. One that is `AWKWARD` is carried by its guest, or has to come back from a foundation. */
const [ON_TOP, SOON_FREE, MAYBE_FREE, UNSEEN, HARDLY_FREE, AWKWARD, TAKEN, GONE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** By kind: how much a stray needs a place. */
const URGENCY = [3, 1, 1, 0, 2, 0];

export function describe(board: YukonBoard, features: Features): void {
  const prior = priorOf(board.tables);
  const chances = chancesToMove(board);
  const { faceDown, onFoundations } = board;
  const stage = Math.ceil(faceDown / 4);
  features.add(FACE_DOWN.at(faceDown));
  features.add(BANKED.at(stage, onFoundations >> 2));

  findStrays(board);
  let points = prior.table.banked * onFoundations;
  for (let column = 0; column < COLUMN_COUNT; column++)
    points += describeColumn(board, column, chances, prior, features);
  for (let card = 0; card < CARDS; card++) {
    if (kinds[card] === SETTLED) continue;
    points += describeStray(board, card, chances[card]!, prior, features);
    describePlight(board, card, chances, features);
  }
  features.add(RULES.at(board.tables.mostHosts, board.tables.fills[0], stage));
  points += describeProspects(board, prior, features);
  describeSuits(board, chances, features);
  describeTops(board, features);
  features.prior = NO_POINTS + POINT * points;
}

function bucketOf(chance: number): number {
  return chance < 0.03 ? 0 : 1 + Math.floor(chance * 5.5);
}

/** Returns its points. */
function describeColumn(
  board: YukonBoard,
  column: number,
  chances: Float64Array,
  { table }: Prior,
  features: Features,
): number {
  const down = board.downs[column]!;
  const top = board.tops[column]!;
  let points = (table.buried * down * down) / 5;
  if (top >= CARDS) return points;
  if (board.isNext(top)) points += table.nextUp;
  let strays = 0;
  for (let card = top; card < CARDS; card = board.under[card]!) {
    const under = board.under[card]!;
    if (down > 0) points += table.load / 5 + (table.deepLoad * down) / 20;
    if (under < card && SUIT[under] === SUIT[card]) points += table.blockers;
    if (kinds[card] !== SETTLED) strays++;
    if (under !== UNKNOWN) continue;
    points += (table.deepChance * chances[card]! * down) / 3;
    features.add(COLUMN_CHANCE.at(down, bucketOf(chances[card]!)));
  }
  features.add(COLUMN.at(down, strays));
  return points;
}

function describeStray(board: YukonBoard, card: number, chance: number, prior: Prior, features: Features): number {
  const hosts = board.tables.hosts[card]!;
  // biome-ignore format: one line
  let ready = 0, covered = 0, hidden = 0, carried = 0, rivals = 0;
  for (let index = 0; index < hosts.length; index++) {
    const host = hosts[index]!;
    const pile = board.piles[host]!;
    if (pile === FOUNDATION) continue;
    if (!board.isFaceUp(host)) hidden++;
    else if (carries(board, card, host)) carried++;
    else if (board.tops[pile] === host) ready++;
    else if (!isTaken[host]) covered++;
    rivals = Math.max(rivals, wanted[host]! - 1);
  }
  const open = ready + covered + hidden;
  const wait = RANK[card]! - board.foundations[SUIT[card]!]! - 1;
  const kind = kinds[card]!;
  const depth = kind === HIDDEN ? board.faceDown >> 2 : (board.downs[board.piles[card]!]! + 2) >> 1;
  features.add(STRAY_HOSTS.at(kind, ready, covered, hidden), 0.5);
  features.add(STRAY_RIVALS.at(kind, open, rivals, carried), 0.5);
  features.add(STRAY_CHANCE.at(kind, bucketOf(chance), kind === HIDDEN ? depth : depth - 1), 0.5);
  if (open < 2) features.add(STRAY_WAIT.at(kind, open, (wait + 1) >> 1), 0.5);

  const worth = prior.strays[kind]!;
  let points = worth.count + worth.carriedHosts * carried + worth.chance * chance + (worth.risk * 0.1) / (0.1 + chance);
  if (ready > 0) points += worth.ready;
  if (open === 1) points += worth.oneHost;
  if (open === 0) points += (hosts.length > 0 ? worth.noHost : 0) + (worth.wait * wait) / 5;
  return points;
}

/** What could follow the next card that is seen. */
function describeProspects(board: YukonBoard, { table }: Prior, features: Features): number {
  const { tops, tables } = board;
  let gaps = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) if (tops[column] === GROUND) gaps++;
  // biome-ignore format: one line
  let unseen = 0, movers = 0, openers = 0, turnUps = 0, strayKings = 0, hiddenKings = 0;
  for (let card = 0; card < CARDS; card++) {
    const kind = kinds[card]!;
    if (kind === STRAY_KING) strayKings++;
    if (kind !== HIDDEN && (kind === SETTLED || board.under[card] !== UNKNOWN)) continue;
    const canMove = (gaps > 0 && tables.fills[card] === 1) || hasHostOnTop(board, card);
    if (kind !== HIDDEN) {
      if (canMove) turnUps++;
      continue;
    }
    unseen++;
    if (RANK[card] === KING) hiddenKings++;
    if (canMove || board.isNext(card)) movers++;
    if (tables.guests[card]!.some((guest) => kinds[guest] === ON_HIDDEN)) openers++;
  }
  const shown = tops.indexOf(UNKNOWN);
  if (shown >= 0) features.add(SHOWN.at(board.downs[shown]!, Math.ceil((4 * movers) / unseen)));
  if (unseen > 0) features.add(TURN_UPS.at(unseen >> 2, turnUps, Math.ceil((6 * openers) / unseen)));
  features.add(GAPS.at(gaps, strayKings, hiddenKings));
  return table.gaps * gaps + (gaps > 0 ? table.anyGap : 0);
}

function hasHostOnTop(board: YukonBoard, card: number): boolean {
  const hosts = board.tables.hosts[card]!;
  for (let index = 0; index < hosts.length; index++) {
    const pile = board.piles[hosts[index]!]!;
    if (pile < FOUNDATION && pile !== board.piles[card] && board.tops[pile] === hosts[index]) return true;
  }
  return false;
}

/** What stands between the cards and their foundations. */
function describeSuits(board: YukonBoard, chances: Float64Array, features: Features): void {
  for (let suit = 0; suit < SUITS.length; suit++) {
    const first = suit * KING + board.foundations[suit]!;
    const end = (suit + 1) * KING;
    let ahead = 0;
    while (first + ahead < end && board.isFaceUp(first + ahead)) ahead++;
    const isOnTop = ahead > 0 && board.tops[board.piles[first]!] === first;
    features.add(SUIT_AHEAD.at(first + ahead === end ? KING : ahead, isOnTop ? 2 : (isTaken[first] ?? 0)));
  }
  for (let column = 0; column < COLUMN_COUNT; column++) {
    for (let card = board.tops[column]!; card < CARDS; card = board.under[card]!) {
      let lower = board.under[card]!;
      while (lower < CARDS && (lower > card || SUIT[lower] !== SUIT[card])) lower = board.under[lower]!;
      if (lower < CARDS) features.add(BLOCKER.at(Number(kinds[card] === SETTLED), bucketOf(chances[card]!)));
    }
  }
}

/** What stands between a stray and a place, and what waits on it. */
function describePlight(board: YukonBoard, card: number, chances: Float64Array, features: Features): void {
  const hosts = board.tables.hosts[card]!;
  const kind = kinds[card]!;
  const chance = chances[card]!;
  // biome-ignore format: one line
  let best = GONE, second = GONE, rival = 0, hidden = 0, inSight = 0;
  for (let index = 0; index < hosts.length; index++) {
    const lie = lieOf(board, hosts[index]!, card, chances);
    if (lie === UNSEEN) hidden++;
    else if (lie < AWKWARD) inSight++;
    second = Math.min(second, Math.max(best, lie));
    best = Math.min(best, lie);
    rival = Math.max(rival, demandFor(board, hosts[index]!, card));
  }
  if (hosts.length > 0) features.add(STRAY_PLIGHT.at(kind, (second * (second + 1)) / 2 + best, rival), 0.5);
  features.add(STRAY_RANK.at(kind, RANK[card]! >> 1, chance < 0.1 ? 0 : chance < 0.5 ? 1 : 2), 0.5);
  const under = kind === HIDDEN ? GROUND : board.under[card]!;
  if (under === UNKNOWN) {
    features.add(LID.at(board.downs[board.piles[card]!]! - 1, board.faceDown >> 2, hidden, inSight));
  } else if (under !== GROUND) {
    const wait = RANK[under]! - board.foundations[SUIT[under]!]!;
    features.add(COVERED.at(bucketOf(chance), demandFor(board, under, UNKNOWN), wait >> 1), 0.5);
  }
}

function lieOf(board: YukonBoard, host: number, guest: number, chances: Float64Array): number {
  const pile = board.piles[host]!;
  if (pile === FOUNDATION)
    return board.tables.takeBack && board.foundations[SUIT[host]!] === RANK[host] ? AWKWARD : GONE;
  if (!board.isFaceUp(host)) return UNSEEN;
  if (isTaken[host]) return TAKEN;
  if (carries(board, guest, host)) return AWKWARD;
  if (board.tops[pile] === host) return ON_TOP;
  const chance = chances[over[host]!]!;
  return chance > 0.6 ? SOON_FREE : chance > 0.25 ? MAYBE_FREE : HARDLY_FREE;
}

/** The urgency of the keenest of a host's guests, but for one. */
function demandFor(board: YukonBoard, host: number, except: number): number {
  const guests = board.tables.guests[host]!;
  let demand = 0;
  for (let at = 0; at < guests.length; at++) {
    if (guests[at] !== except) demand = Math.max(demand, URGENCY[kinds[guests[at]!]!]!);
  }
  return demand;
}

function describeTops(board: YukonBoard, features: Features): void {
  for (let column = 0; column < COLUMN_COUNT; column++) {
    const top = board.tops[column]!;
    if (top >= CARDS) continue;
    const guests = board.tables.guests[top]!;
    let hidden = 0;
    let strays = 0;
    for (let at = 0; at < guests.length; at++) {
      if (kinds[guests[at]!] === HIDDEN) hidden++;
      else if (kinds[guests[at]!] !== SETTLED) strays++;
    }
    features.add(TOP.at(hidden, strays, (board.faceDown + 2) >> 2), 0.5);
  }
}
