import { describe } from 'vitest';
import { YUKON_IDS } from './bound';
import { testDealFinder } from './deals-checks';

describe.each(YUKON_IDS)('%s', testDealFinder);
