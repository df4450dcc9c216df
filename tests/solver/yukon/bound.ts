import * as hints from '../../../src/solver/advise';
import * as deals from '../../../src/solver/deals/find-deal';
import * as grades from '../../../src/solver/deals/grade';
import * as searches from '../../../src/solver/solve';
import { solver } from '../../../src/solver/yukon';
import { YUKON } from '../../../src/variants/yukon/rules';
import { randomGamesOf } from '../../fixtures/random-games';

// The functions that every solver shares, bound to Yukon's.
export const solve = searches.solve.bind(null, solver);
export const solveInSlices = searches.solveInSlices.bind(null, solver);
export const advise = hints.advise.bind(null, solver);
export const bestPlan = hints.bestPlan.bind(null, solver);
export const winsByHints = hints.winsByHints.bind(null, solver);
export const findDeal = deals.findDeal.bind(null, solver);
export const gradeOf = grades.gradeOf.bind(null, solver);

export const YUKON_IDS = YUKON.map(({ id }) => id);
export const yukonGames = randomGamesOf(YUKON_IDS);
