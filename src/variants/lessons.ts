import { CANFIELD_LESSONS } from './canfield/lessons';
import { FORTY_THIEVES_LESSONS } from './forty-thieves/lessons';
import { FREECELL_LESSONS } from './freecell/lessons';
import { KLONDIKE_LESSONS } from './klondike/lessons';
import { SCORPION_LESSONS } from './scorpion/lessons';
import type { Lesson } from './shared/lesson';
import { SPIDER_LESSONS } from './spider/lessons';
import { YUKON_LESSONS } from './yukon/lessons';

/** In the order in which they are taught. */
export const LESSONS: readonly Lesson[] = [
  ...YUKON_LESSONS,
  ...KLONDIKE_LESSONS,
  ...FREECELL_LESSONS,
  ...SPIDER_LESSONS,
  ...SCORPION_LESSONS,
  ...CANFIELD_LESSONS,
  ...FORTY_THIEVES_LESSONS,
];
