import { testTwinSearch } from './twin-checks';

testTwinSearch(300);
