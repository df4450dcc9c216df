import { type PileKind, pilesOfKind } from '../../engine/pile';
import type { AnyPosition } from '../../engine/position';
import type { Settings } from '../../game/settings';

const TAPS: Record<Settings['tapMode'], string> = {
  send: 'Drag a card to move it, or tap it to send it to its best place. Tap it again for the next place. In Settings, a tap can pick it up instead.',
  select: 'Tap a card to pick it up, then tap its place. Tap it again to put it back. You can also drag it.',
};

/** The controls of the game in play, under the player's settings. */
export function describeControls({ variant, piles }: AnyPosition, { tapMode, cardFinder }: Settings): string[] {
  const columns = pilesOfKind(piles, 'column').length;
  const has = (wanted: PileKind): boolean => piles.some(({ kind }) => kind === wanted);
  const pileKeys = [
    columns < 10 ? `1 to ${columns} go to a column` : '1 to 9 and 0 go to a column',
    has('cell') && 'A to D to a cell',
    has('waste') && 'W to the waste',
    has('reserve') && 'E to the reserve',
  ].filter(Boolean);
  return [
    TAPS[tapMode],
    has('stock') && 'Tap the stock, or press S, for its next cards.',
    cardFinder && 'Hold a card still to light up the cards it could go on, and those that could go on it.',
    `Two fingers zoom.${variant.joins ? '' : ' A right-click sends a card to its foundation.'}`,
    'Keys: N new game, U undo, R redo, H hint, ? help.',
    `Arrow keys steer a cursor, and ${pileKeys.join(', ')}. Enter picks up and puts down, F finds a card’s neighbours, and Escape cancels.`,
  ].filter((line): line is string => line !== false);
}
