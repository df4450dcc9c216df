import { blankDraft, decodeDraft, draftOf, encodeDraft } from '../../boards/draft';
import { dealOfBoard } from '../../engine/board';
import { hideFaceDown } from '../../engine/position';
import { newGame, positionOf } from '../../game/game';
import type { Needs } from '../parts';
import { SetUp } from './set-up';

/** Opens on the position that was left half entered, if that is of the game in play. */
export function openSetUp({ store, saves, dealing }: Needs<'store' | 'saves' | 'dealing'>): void {
  const { game } = store.state;
  const { variant } = game.start;
  const [id, code] = saves.setUp()?.split(' ') ?? [];
  new SetUp({
    draft: id === variant.id && code ? decodeDraft(variant, code) : blankDraft(variant),
    table: draftOf(game.board ? positionOf(game) : hideFaceDown(positionOf(game))),
    onChange: (draft) => saves.noteSetUp(`${variant.id} ${encodeDraft(draft)}`),
    onPlay(board) {
      saves.noteSetUp(undefined);
      dealing.open(newGame(dealOfBoard(board)));
    },
  });
}
