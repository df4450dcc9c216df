import { CANFIELD_LESSONS } from './canfield/lessons';
import { FORTY_THIEVES_LESSONS } from './forty-thieves/lessons';
import { FREECELL_LESSONS } from './freecell/lessons';
import type { Family } from './index';
import { KLONDIKE_LESSONS } from './klondike/lessons';
import { SCORPION_LESSONS } from './scorpion/lessons';
import type { Lesson } from './shared/lesson';
import { SPIDER_LESSONS } from './spider/lessons';
import { YUKON_LESSONS } from './yukon/lessons';

const BY_FAMILY: Record<Family, readonly Lesson[]> = {
  yukon: YUKON_LESSONS,
  klondike: KLONDIKE_LESSONS,
  freecell: FREECELL_LESSONS,
  spider: SPIDER_LESSONS,
  scorpion: SCORPION_LESSONS,
  canfield: CANFIELD_LESSONS,
  'forty-thieves': FORTY_THIEVES_LESSONS,
};

/** In the order in which they are taught. */
export const LESSONS: readonly Lesson[] = Object.values(BY_FAMILY).flat();
