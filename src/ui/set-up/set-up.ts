import { t } from '@lingui/core/macro';
import {
  blankDraft,
  boardOf,
  cardAt,
  type Draft,
  type DraftPile,
  depthsOf,
  encodeDraft,
  erase,
  facesLeft,
  firstBlank,
  insert,
  put,
  type Slot,
  slotAfter,
} from '../../boards/draft';
import type { Board } from '../../engine/board';
import type { Face } from '../../engine/card';
import { describeBadBoard } from '../../words/boards';
import { variantName } from '../../words/names';
import { openDialog } from '../dialogs/dialog';
import { button, el, setAvailable } from '../dom';
import { CardPicker } from './card-picker';
import { DraftTable, describeSlot } from './draft-table';

export interface SetUpOptions {
  readonly draft: Draft;
  /** What the player knows of the game on the table, to start from or to correct. */
  readonly table: Draft;
  onChange(draft: Draft): void;
  onPlay(board: Board): void;
}

interface Step {
  readonly draft: Draft;
  readonly slot: Slot;
}

/** Set up a position: a table of places, a picker for their cards, and Play. */
export class SetUp {
  private readonly history: Step[] = [];
  private step: Step;
  private readonly table = new DraftTable((slot) => this.show({ ...this.step, slot }));
  private readonly status = el('p', { role: 'status' });
  private readonly remove = button({ label: t`Remove`, icon: 'erase', look: 'icon', run: () => this.erase() });
  private readonly addPlace = button({
    label: t`Make room here`,
    icon: 'insert',
    look: 'icon',
    run: () => this.insert(false),
  });
  private readonly addFaceDown = button({
    label: t`Add a face-down card`,
    icon: 'faceDown',
    look: 'icon',
    repeats: true,
    run: () => this.insert(true),
  });
  private readonly undo = button({
    label: t`Undo`,
    repeats: true,
    run: () => this.show(this.history.pop() ?? this.step),
  });
  private readonly clear = button({ label: t`Clear`, run: () => this.restart(blankDraft(this.step.draft.variant)) });
  private readonly copy = button({ label: t`Copy table`, run: () => this.restart(this.options.table) });
  private readonly picker = new CardPicker((face) => this.put(face), {
    afterRanks: this.remove,
    afterSuits: [this.addPlace, this.addFaceDown],
  });
  private readonly dialog: HTMLDialogElement;

  constructor(private readonly options: SetUpOptions) {
    this.step = startOf(options.draft);
    const game = variantName(options.draft.variant);
    this.dialog = openDialog({
      title: t`Set up ${game}`,
      className: 'set-up',
      body: [this.table.element, this.status, this.picker.element],
    });
    const play = button({ label: t`Play`, look: 'primary', run: () => this.play() });
    this.dialog.querySelector('footer')?.prepend(this.undo, this.clear, this.copy, play);
    this.dialog.addEventListener('keydown', (event) => this.type(event));
    this.show(this.step);
  }

  private type(event: KeyboardEvent): void {
    if (event.key === 'Delete') this.erase();
    else if (event.key === 'Backspace') this.undo.click();
    else if (!this.picker.type(event)) return;
    event.preventDefault();
  }

  private put(face: Face): void {
    const { draft, slot } = this.step;
    const after = put(draft, slot, face);
    this.change(after, slotAfter(draft, after, slot) ?? slot);
  }

  private erase(): void {
    const { draft, slot } = this.step;
    if (cardAt(draft, slot) !== undefined) this.change(erase(draft, slot), slot);
  }

  private insert(isFaceDown: boolean): void {
    const { draft, slot } = this.step;
    const staysOnItsCard = isFaceDown && slot.depth >= (draft.piles[slot.pile] as DraftPile).down.length;
    this.change(insert(draft, slot, isFaceDown), { ...slot, depth: slot.depth + Number(staysOnItsCard) });
  }

  private restart(draft: Draft): void {
    this.change(draft, startOf(draft).slot);
  }

  private change(draft: Draft, slot: Slot): void {
    this.history.push(this.step);
    this.show({ draft, slot });
  }

  private show(step: Step): void {
    const { draft, slot } = step;
    if (draft !== this.step.draft) this.options.onChange(draft);
    this.step = step;
    const pile = draft.piles[slot.pile] as DraftPile;
    const isBlank = encodeDraft(draft) === encodeDraft(blankDraft(draft.variant));
    this.table.show(draft, slot);
    this.picker.offer(facesLeft(draft, slot));
    this.say(
      isBlank && this.history.length === 0 ? t`Tap a place, then its rank and suit.` : describeSlot(draft, slot),
    );

    const hidesCards = blankDraft(draft.variant).piles.some(({ kind, down }) => kind === 'column' && down.length > 0);
    setAvailable(this.remove, cardAt(draft, slot) !== undefined);
    setAvailable(this.addPlace, depthsOf(pile).length > slot.depth + 1);
    setAvailable(this.addFaceDown, pile.kind === 'column');
    setAvailable(this.undo, this.history.length > 0);
    [this.addFaceDown.hidden, this.clear.hidden, this.copy.hidden] = [!hidesCards, isBlank, !isBlank];
  }

  private say(text: string, isProblem = false): void {
    this.status.textContent = text;
    this.status.className = isProblem ? 'problem' : 'aside';
  }

  private play(): void {
    const board = boardOf(this.step.draft);
    if (!board.ok) {
      this.say(describeBadBoard(board.error), true);
      return;
    }
    this.dialog.close();
    this.options.onPlay(board.value);
  }
}

function startOf(draft: Draft): Step {
  return { draft, slot: firstBlank(draft) ?? { pile: 0, depth: 0 } };
}
