import { t } from '@lingui/core/macro';
import { looksLikeBoard, readBoard } from '../../boards/read-board';
import { splitSolution } from '../../boards/solution';
import { dealOfBoard } from '../../engine/board';
import { replay } from '../../engine/notation';
import { failure, type Outcome, success } from '../../engine/outcome';
import { microsoftSeed } from '../../engine/shuffle';
import { type Game, linkedGame, newGame } from '../../game/game';
import type { Puzzle } from '../../game/learn/puzzle';
import type { Destination } from '../../game/ports/device';
import { variantOf } from '../../variants';
import { describeBadBoard } from '../../words/boards';
import { describeBadLine } from '../../words/faults';
import { sentences } from '../../words/format';
import { describeBadLink } from '../../words/links';
import { fullVariantName, shortVariantName, variantName } from '../../words/names';
import { el } from '../dom';
import type { Needs } from '../parts';
import { openSetUp } from '../set-up';
import { aside, closingButton, openDialog } from './dialog';

interface EnterDealNeeds extends Needs<'store' | 'saves' | 'device' | 'dealing' | 'messages'> {
  openPuzzle(puzzle: Puzzle): void;
}

export function openEnterDeal(needs: EnterDealNeeds): void {
  const { store, dealing, openPuzzle } = needs;
  const { variant } = store.state.game.start;
  // Not an input, which would drop the line breaks of a pasted board.
  const field = el('textarea', {
    id: 'deal-number',
    rows: 1,
    inputmode: 'numeric',
    enterkeyhint: 'go',
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-describedby': 'deal-problem',
  });
  const problem = el('div', { id: 'deal-problem' });
  const submit = el('button', { class: 'primary' }, t`Deal`);
  const form = el(
    'form',
    { class: 'field' },
    el('label', { for: 'deal-number' }, t`Deal number or link`),
    field,
    problem,
    submit,
  );
  const name = variantName(variant);
  const note = sentences(
    variant.firstTwisterDeal
      ? t`A number deals ${name}. The numbers are Microsoft’s.`
      : t`A number deals ${name}. The numbers are the same as in PySolFC.`,
    t`You can also paste a board.`,
  );
  const setUp = closingButton({ label: t`Set up a position`, run: () => openSetUp(needs) });
  const dialog = openDialog({ title: t`Enter deal number`, className: 'high', body: [form, aside(note), setUp] });
  field.focus();

  field.addEventListener('input', () => {
    field.rows = Math.min(field.value.split('\n', 6).length, 5);
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    submit.click();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const entry = await destinationOf(needs, field.value);
    field.setAttribute('aria-invalid', String(!entry.ok));
    if (!entry.ok) return problem.replaceChildren(el('p', { role: 'alert', class: 'problem' }, entry.error));
    dialog.close();
    const { game, dealtAtRandom, puzzle } = entry.value;
    if (puzzle) return openPuzzle(puzzle);
    if (dealtAtRandom) return dealing.newGame(game.variant);
    dealing.open(game);
    offerOtherDeal(needs, game);
  });
}

/** A deal, a link or a board; any of them with a solution after it; or a solution of the game in play. */
async function destinationOf(needs: EnterDealNeeds, text: string): Promise<Outcome<Destination, string>> {
  const { game } = needs.store.state;
  const { before, solution } = splitSolution(text);
  const found = solution.length > 0 && !/\d/.test(before) ? success({ game }) : await startOf(needs, before);
  if (!found.ok || solution.length === 0) return found;
  const { variant, seed, board, start } = found.value.game;
  const steps = replay(start, solution);
  return steps.ok
    ? success({ game: linkedGame({ variant, seed, board }, steps.value) })
    : failure(describeBadLine(steps.error));
}

async function startOf({ store, device }: EnterDealNeeds, text: string): Promise<Outcome<Destination, string>> {
  const { variant } = store.state.game.start;
  if (looksLikeBoard(text)) {
    const board = readBoard(text, variant);
    return board.ok ? success({ game: newGame(dealOfBoard(board.value)) }) : failure(describeBadBoard(board.error));
  }
  const shownNames = (id: string): string[] =>
    [variantName, shortVariantName, fullVariantName].map((nameOf) => nameOf(variantOf(id)));
  const entry = await device.destinationOf(text, variant.id, shownNames);
  return entry.ok ? entry : failure(describeBadLink(entry.error));
}

/** Some of FreeCell's numbers name one deal in PySolFC, and another in FreeCell Pro. */
function offerOtherDeal({ dealing, messages }: EnterDealNeeds, { start, variant, seed }: Game): void {
  const theirs = /^\d+$/.test(seed) && microsoftSeed(start.variant, seed);
  if (!theirs || theirs === seed) return;
  messages.show({
    text: t`FreeCell Pro has another deal with this number.`,
    action: { label: t`Deal theirs`, run: () => dealing.open(newGame({ variant, seed: theirs })) },
  });
}
