import { describe } from 'vitest';
import { YUKON_IDS } from './bound';
import { testPrunings } from './pruning-checks';

describe.each(YUKON_IDS)('against an unpruned search of late %s positions', (variant) => testPrunings(variant, 500));
