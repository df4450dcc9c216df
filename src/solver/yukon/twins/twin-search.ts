import type { Move } from '../../../engine/move';
import type { AnyPosition } from '../../../engine/position';
import { IntList } from '../../search/int-list';
import { KeySet } from '../../search/key-set';
import type { Status } from '../../search/searcher';
import { NO_CARD } from '../relaxed/host-matching';
import type { UnmovedCards } from '../relaxed/unmoved';
import { shorten } from '../shorten';
import { CARDS } from '../tables';
import { BLACK, COLOURS, firstCard, RED } from './card-bits';
import type { Follower } from './follower';
import { TwinDeadEndTest } from './twin-dead-end-test';
import { BANK, type Step, TwinGame } from './twin-game';

/** Beside the game's own steps: `POSTPONE` plus a card, and the one that stands for the first position. */
const POSTPONE = 2 * BANK;
const START = -1;
/** The weight of the latest test in a card's urgency. */
const RECENCY = 0.25;
/** A move more urgent than this is hardly a choice, so the dead-end test, which is dear, waits for the next one. */
const FORCED = 0.9;

/**
 * Depth first through a twin game. At each position it asks one question: does this card move now, or is it postponed?
 * So moves that do not get in each other's way are tried in one order only.
 *
 * Alone, it proves losses. With a follower it takes only steps that can really be played, and so finds real wins.
 */
export class TwinSearch {
  nodes = 0;
  private readonly game: TwinGame;
  private readonly deadEndTest: TwinDeadEndTest;
  private readonly seen = new KeySet();
  /** What is still to be tried, the next last. Each is a position's words, a step from it, and its depth. */
  private readonly untried = new IntList();
  /** How many steps led to the game's present position. */
  private depth = 0;
  private justPostponed = NO_CARD;
  /** For each card, how often of late postponing it has led straight to a dead end: from 0 to 1. */
  private readonly urgency = new Float64Array(CARDS).fill(1);

  constructor(
    start: UnmovedCards,
    private readonly follower?: Follower,
  ) {
    this.game = new TwinGame(start);
    this.deadEndTest = new TwinDeadEndTest(this.game);
    this.tryLater(START);
  }

  get bytes(): number {
    return this.seen.bytes + this.untried.bytes;
  }

  run(nodes: number): Status {
    for (const limit = this.nodes + nodes; this.nodes < limit; ) {
      if (this.untried.length === 0) return 'exhausted';
      if (!this.advance()) continue;
      this.nodes++;
      if (this.game.isWon) return 'found';
      this.expand();
    }
    return 'searching';
  }

  /** Once a search with a follower has found a win. */
  line(start: AnyPosition): Move[] {
    return shorten(start, this.follower!.path);
  }

  private tryLater(step: Step): void {
    const { untried } = this;
    const { words } = this.game;
    for (let word = 0; word < words.length; word++) untried.push(words[word]!);
    untried.push(step);
    untried.push(this.depth);
  }

  /** Sets the game to the next position to try. False if that is not new, or cannot be followed. */
  private advance(): boolean {
    const { untried, game } = this;
    this.depth = untried.pop();
    const step = untried.pop();
    for (let word = game.words.length - 1; word >= 0; word--) game.words[word] = untried.pop();
    this.justPostponed = step >= POSTPONE ? step - POSTPONE : NO_CARD;
    if (step >= POSTPONE) game.postpone(this.justPostponed);
    if (step >= POSTPONE || step === START) return true;
    if (!this.take(step)) return false;
    for (let hasBanked = true; hasBanked; ) hasBanked = this.bankSafeCard(BLACK) || this.bankSafeCard(RED);
    return this.seen.add(game.key(BLACK), game.key(RED));
  }

  private take(step: Step): boolean {
    if (!this.follows(step)) return false;
    this.game.take(step);
    this.depth++;
    return true;
  }

  private follows(step: Step): boolean {
    return this.follower?.follow(this.depth, step) ?? true;
  }

  private bankSafeCard(colour: number): boolean {
    const cards = this.game.bankable(colour) & this.game.safe(colour);
    return cards !== 0 && this.take(BANK + firstCard(colour, cards));
  }

  private canWait(card: number): boolean {
    const passes = this.deadEndTest.run(card);
    this.urgency[card]! += RECENCY * ((passes ? 0 : 1) - this.urgency[card]!);
    return passes;
  }

  private expand(): void {
    const { game, justPostponed } = this;
    if (justPostponed !== NO_CARD && !this.canWait(justPostponed)) return;
    const card = this.movableCard();
    const isForced = card !== NO_CARD && this.urgency[card]! > FORCED;
    if (justPostponed === NO_CARD && !isForced && !this.deadEndTest.run(NO_CARD)) return;
    if (card === NO_CARD) {
      for (let colour = 0; colour < COLOURS; colour++) this.tryEach(colour, game.returnable(colour), 0);
      for (let colour = 0; colour < COLOURS; colour++) this.tryEach(colour, game.bankable(colour), BANK);
      return;
    }
    // The move is searched to the end first, so it is known to lose by the time that the card is postponed.
    this.tryLater(POSTPONE + card);
    this.tryLater(card);
  }

  private tryEach(colour: number, cards: number, firstStep: Step): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) this.tryLater(firstStep + firstCard(colour, rest));
  }

  /** The card most likely to have to move. Settling those first saves doing it again under each real choice. */
  private movableCard(): number {
    const { urgency } = this;
    let best = NO_CARD;
    for (let colour = 0; colour < COLOURS; colour++) {
      for (let rest = this.game.movable(colour); rest !== 0; rest &= rest - 1) {
        const card = firstCard(colour, rest);
        if ((best === NO_CARD || urgency[card]! > urgency[best]!) && this.follows(card)) best = card;
      }
    }
    return best;
  }
}
