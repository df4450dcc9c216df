import { newState } from '../../../src/solver/search/board';

/** A token on a track of 250 squares. A move is the length of a step. */
export class Track {
  state = newState(1);

  constructor(
    readonly goal,
    readonly steps,
  ) {}

  get square() {
    return this.state[0];
  }

  isWon() {
    return this.square === this.goal;
  }

  make(step) {
    this.state[0] += step;
  }

  writeKey(key) {
    key.mix(this.square);
    key.endPart();
  }
}

export const SQUARES = 250;

export function listMoves({ square, steps }, moves) {
  const legal = steps.filter((step) => square + step >= 0 && square + step < SQUARES);
  moves.set(legal);
  return legal.length;
}

export const total = (path) => path.reduce((sum, step) => sum + step, 0);
