import { describe } from 'vitest';
import { testPrunings } from './pruning-checks';

describe('against an unpruned search of late yukon positions', () => testPrunings('yukon', 200));
