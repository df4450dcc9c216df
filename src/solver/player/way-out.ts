import type { Plan } from '../../engine/advice';
import type { KnownPosition } from '../../engine/position';
import type { Board } from '../search/board';
import { BreadthFirst } from '../search/breadth-first';
import { spellPath } from '../search/paths';
import type { Strategy } from '../search/searcher';

const NODES_PER_SLICE = 1000;

/** The shortest way to a goal. It says `stuck` if there is none, so the strategy must list every move that matters. */
export function* nearestProgress<B extends Board>(
  board: B,
  position: KnownPosition,
  strategy: Strategy<B>,
  nodes: number,
): Generator<void, Plan | 'stuck' | undefined> {
  const search = new BreadthFirst(board, strategy);
  while (search.run(NODES_PER_SLICE) === 'searching' && search.nodes < nodes) yield;
  if (search.status === 'found') return spellPath(board, position, search.path);
  return search.status === 'exhausted' ? 'stuck' : undefined;
}
