import { DepthFirst } from '../../search/depth-first';
import type { Strategy } from '../../search/searcher';
import { NO_CARD } from '../relaxed/host-matching';
import type { UnmovedCards } from '../relaxed/unmoved';
import { CARDS } from '../tables';
import { COLOURS, firstCard } from './card-bits';
import { TwinDeadEndTest } from './twin-dead-end-test';
import { BANK, POSTPONE, type Step, TwinGame } from './twin-game';

/** The weight of the latest test in a card's urgency. */
const RECENCY = 0.25;
/** A move more urgent than this is hardly a choice, so the dead-end test, which is dear, waits for the next one. */
const FORCED = 0.9;

/** Its losses hold for the real game. Its wins may not. */
export function twinSearch(start: UnmovedCards): DepthFirst<TwinGame> {
  const game = new TwinGame(start);
  return new DepthFirst(game, new TwinStrategy(game));
}

/**
 * At each position it asks one question: does this card move now, or is it postponed? So moves that do not compete are
 * tried in one order only. Banking and taking back are tried once no card is left to ask about.
 *
 * It must be searched depth first, so that the move is known to lose by the time that the card is postponed. The card
 * then stays until its twin (for a King, another King) takes a host, or one of its hosts is banked. No win is lost: if
 * one moved the card sooner, the card had room all along, and the same win could have begun with that move.
 */
export class TwinStrategy implements Strategy<TwinGame> {
  private readonly deadEndTest: TwinDeadEndTest;
  /** For each card, how often of late postponing it has led straight to a dead end: from 0 to 1. */
  private readonly urgency = new Float64Array(CARDS).fill(1);

  constructor(game: TwinGame) {
    this.deadEndTest = new TwinDeadEndTest(game);
  }

  listMoves(game: TwinGame, steps: Int32Array): number {
    const { justPostponed } = game;
    if (game.hasFailed || (justPostponed !== NO_CARD && !this.canWait(justPostponed))) return 0;
    const card = this.movableCard(game);
    const isForced = card !== NO_CARD && this.urgency[card]! > FORCED;
    if (justPostponed === NO_CARD && !isForced && !this.deadEndTest.run(NO_CARD)) return 0;
    let count = 0;
    if (card === NO_CARD) {
      for (let colour = 0; colour < COLOURS; colour++) count = add(steps, count, colour, game.bankable(colour), BANK);
      for (let colour = 0; colour < COLOURS; colour++) count = add(steps, count, colour, game.returnable(colour), 0);
    } else {
      steps[count++] = card;
      steps[count++] = POSTPONE + card;
    }
    return count;
  }

  private canWait(card: number): boolean {
    const passes = this.deadEndTest.run(card);
    this.urgency[card]! += RECENCY * ((passes ? 0 : 1) - this.urgency[card]!);
    return passes;
  }

  /** The card most likely to have to move. Settling those first saves doing it again under each real choice. */
  private movableCard(game: TwinGame): number {
    const { urgency } = this;
    let best = NO_CARD;
    for (let colour = 0; colour < COLOURS; colour++) {
      for (let rest = game.movable(colour); rest !== 0; rest &= rest - 1) {
        const card = firstCard(colour, rest);
        if ((best === NO_CARD || urgency[card]! > urgency[best]!) && game.allows(card)) best = card;
      }
    }
    return best;
  }
}

function add(steps: Int32Array, listed: number, colour: number, cards: number, firstStep: Step): number {
  let count = listed;
  for (let rest = cards; rest !== 0; rest &= rest - 1) steps[count++] = firstStep + firstCard(colour, rest);
  return count;
}
