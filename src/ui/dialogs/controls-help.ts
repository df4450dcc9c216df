import { t } from '@lingui/core/macro';
import { type PileKind, pilesOfKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import type { Settings } from '../../game/settings';
import { sentences } from '../../words/format';

/** The controls of the game in play, under the player's settings. */
export function describeControls({ variant, piles }: AnyPosition, { tapMode, cardFinder }: Settings): string[] {
  const last = pilesOfKind(piles, 'column').length;
  const has = (wanted: PileKind): boolean => piles.some(({ kind }) => kind === wanted);
  const sendsUp = !variant.joins;
  return [
    tapMode === 'send'
      ? t`Drag a card to move it, or tap it to send it to its best place. Tap it again for the next place. In Settings, a tap can pick it up instead.`
      : t`Tap a card to pick it up, then tap its place. Tap it again to put it back. You can also drag it.`,
    has('stock') && t`Tap the stock, or press S, for its next cards.`,
    cardFinder && t`Hold a card still to light up the cards it could go on, and those that could go on it.`,
    sentences(t`Two fingers zoom.`, sendsUp && t`A right-click sends a card to its foundation.`),
    t`Keys: N new game, U undo, R redo, H hint, P pause, ? help.`,
    sentences(
      t`Arrow keys steer a cursor.`,
      last < 10 ? t`1 to ${last} go to a column.` : t`1 to 9 and 0 go to a column.`,
      has('cell') && t`A to D go to a cell.`,
      has('waste') && t`W goes to the waste.`,
      has('reserve') && t`E goes to the reserve.`,
    ),
    sentences(
      t`Enter picks up and puts down, F finds a card’s neighbours, and Escape cancels.`,
      sendsUp && t`With a card in hand, ↑ goes to its foundation.`,
    ),
  ].filter((line) => line !== false);
}
