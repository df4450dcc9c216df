import { describe } from 'vitest';
import { YUKON_IDS } from './bound';
import { testDeadEnds, testRandomGames, testWholeGames } from './hint-checks';

testRandomGames(30);

describe.each(YUKON_IDS)('%s', (variant) => {
  testWholeGames(variant, ['30001', '30002']);
  testDeadEnds(variant, 4);
});
