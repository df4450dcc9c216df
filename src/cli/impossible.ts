import { type Card, DECK, type Face, faceOf } from '../engine/card';
import { countCards, isEmpty, type Pile, type PileKind, pilesOfKind, sizeOf } from '../engine/pile';
import type { Position } from '../engine/position';

/** `opening` is any deal of the same game, and shows what its piles can hold. */
type Check = (position: Position, opening: Position) => string | undefined;

const CHECKS: readonly Check[] = [deckProblem, faceDownProblem, sizeProblem, baseProblem, runProblem, unsettledProblem];

/** Why no game could come to a position. These are the causes that show without a search. */
export const whyImpossible: Check = (position, opening) => {
  for (const check of CHECKS) {
    const problem = check(position, opening);
    if (problem) return problem;
  }
  return undefined;
};

function deckProblem({ variant, piles }: Position): string | undefined {
  const cards = piles.flatMap(({ down, up }) => [...down, ...up]);
  const count = (among: readonly Card[], face: Face): number => among.filter((card) => faceOf(card) === face).length;
  const surplus = (face: Face): number => count(cards, face) - count(variant.deck, face);
  const copies = count(variant.deck, faceOf(variant.deck[0] as Card));
  const problems = Object.entries({
    [copies === 1 ? 'doubled' : 'there too often']: DECK.filter((face) => surplus(face) > 0),
    missing: DECK.filter((face) => surplus(face) < 0),
  })
    .filter(([, faces]) => faces.length > 0)
    .map(([problem, faces]) => `${faces.join(', ')} ${faces.length === 1 ? 'is' : 'are'} ${problem}`);
  const rule = copies === 1 ? 'each card once' : `each card of the game’s suits ${copies} times`;
  return problems.length > 0 ? `The position must hold ${rule}, but ${problems.join(' and ')}.` : undefined;
}

function faceDownProblem(position: Position, opening: Position): string | undefined {
  const hasFaceDown = ({ down }: Pile): boolean => down.length > 0;
  const columns = columnsOf(position).filter(hasFaceDown);
  if (columns[0] && !columnsOf(opening).some(hasFaceDown)) {
    return `Column ${columns[0].id} has a face-down card, but ${position.variant.name} deals its columns face up.`;
  }
  const bare = columns.find(({ up }) => up.length === 0);
  return bare && `Column ${bare.id} ends in a face-down card, which would have turned up.`;
}

function sizeProblem({ variant, piles }: Position, opening: Position): string | undefined {
  for (const kinds of [['stock', 'waste'], ['reserve']] satisfies PileKind[][]) {
    const [held = 0, dealt = 0] = [piles, opening.piles].map((all) =>
      kinds.reduce((sum: number, kind: PileKind) => sum + countCards(all, kind), 0),
    );
    const names = kinds.filter((kind) => pilesOfKind(piles, kind).length > 0).join(' and ');
    if (held > dealt) return `There are ${held} cards in the ${names}, but only ${dealt} are dealt there.`;
  }
  const [stock, row = 1] = [countCards(piles, 'stock'), variant.stock?.cardsPerDraw];
  if (hasWaste(opening) || stock % row === 0) return undefined;
  return `The stock is dealt ${row} cards at a time, so it cannot hold ${stock}.`;
}

function baseProblem({ variant, piles }: Position): string | undefined {
  if (!variant.dealsBase || countCards(piles, 'foundation') > 0) return undefined;
  return 'The foundations are empty, but the deal puts the first card of the base rank there.';
}

/** If each column opens with one card face up and the stock feeds a waste, only moves add to a column. */
function runProblem(position: Position, opening: Position): string | undefined {
  if (!hasWaste(opening) || columnsOf(opening).some(({ up }) => up.length > 1)) return undefined;
  for (const { id, up } of columnsOf(position)) {
    const depth = up.findIndex((card, index) => index > 0 && !position.variant.fits(card, up[index - 1] as Card));
    if (depth > 0) return `In column ${id}, ${up[depth]} lies on ${up[depth - 1]}, where no move could have put it.`;
  }
  return undefined;
}

function unsettledProblem(position: Position): string | undefined {
  const settled = pilesOfKind(position.variant.settle?.(position.piles) ?? position.piles, 'column');
  const column = columnsOf(position).find((pile, index) => sizeOf(pile) !== sizeOf(settled[index] ?? pile));
  if (!column) return undefined;
  return isEmpty(column)
    ? `Column ${column.id} is empty, but would have been filled from the reserve.`
    : `Column ${column.id} ends in a whole run, which would have left the table.`;
}

function columnsOf({ piles }: Position): Pile[] {
  return pilesOfKind(piles, 'column');
}

function hasWaste({ piles }: Position): boolean {
  return piles.some(({ kind }) => kind === 'waste');
}
