import { describe } from 'vitest';
import { YUKON_IDS } from '../bound';
import { testDeadEnds, testRandomGames, testWholeGames } from './checks';

testRandomGames(60);

describe.each(YUKON_IDS)('%s', (variant) => {
  testWholeGames(variant, ['30001', '30002', '30003', '30004']);
  testDeadEnds(variant, 10);
});
