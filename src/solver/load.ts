import type { Variant } from '../engine/variant';
import { type Family, familyOf } from '../variants';
import type { Solver } from './solver';

/** Each family's solver is a chunk of its own, fetched when it is first needed. */
const BY_FAMILY: Record<Family, () => Promise<{ solver: Solver }>> = {
  yukon: () => import('./yukon'),
  klondike: () => import('./klondike'),
  freecell: () => import('./freecell'),
  spider: () => import('./spider'),
  scorpion: () => import('./scorpion'),
  canfield: () => import('./canfield'),
  'forty-thieves': () => import('./forty-thieves'),
};

export async function loadSolver(variant: Variant): Promise<Solver> {
  return (await BY_FAMILY[familyOf(variant)]()).solver;
}
