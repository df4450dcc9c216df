const MOST_ACTIVE = 512;

/** What holds of one board. Feature 0 always does. */
export class Features {
  count = 1;
  readonly indexes = new Int32Array(MOST_ACTIVE);
  readonly amounts = new Float32Array(MOST_ACTIVE).fill(1);
  /** A rough guess at the log odds of a win. The network learns only what this gets wrong. */
  prior = 0;

  clear(): void {
    this.count = 1;
    this.prior = 0;
  }

  /** A feature may be added more than once. Keep amounts near 1. */
  add(index: number, amount = 1): void {
    this.indexes[this.count] = index;
    this.amounts[this.count++] = amount;
  }
}

/** A feature for each combination of up to four small counts. A count too large for its place stands at the largest. */
export class FeatureTable {
  constructor(
    private readonly first: number,
    private readonly sizeA: number,
    private readonly sizeB: number,
    private readonly sizeC: number,
    private readonly sizeD: number,
  ) {}

  at(a: number, b = 0, c = 0, d = 0): number {
    const { sizeA, sizeB, sizeC, sizeD } = this;
    const ab = Math.min(a, sizeA - 1) * sizeB + Math.min(b, sizeB - 1);
    return this.first + (ab * sizeC + Math.min(c, sizeC - 1)) * sizeD + Math.min(d, sizeD - 1);
  }
}

/** Numbers a family's features. A table added at the end leaves the weights of the others as they were trained. */
export class FeatureSpace {
  size = 1;

  table(sizeA: number, sizeB = 1, sizeC = 1, sizeD = 1): FeatureTable {
    const table = new FeatureTable(this.size, sizeA, sizeB, sizeC, sizeD);
    this.size += sizeA * sizeB * sizeC * sizeD;
    return table;
  }
}
