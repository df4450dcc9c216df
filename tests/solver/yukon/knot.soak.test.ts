import { YUKON_IDS } from './bound';
import { testKnots } from './knot-checks';

for (const variant of YUKON_IDS) testKnots(variant);
