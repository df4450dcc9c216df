import { YUKON } from '../../src/variants/yukon/rules';
import { test } from './support/test';
import { winByTouchOffline } from './support/whole-games';

test('Yukon is won by touch at 320×568 with the server stopped', ({ player }) => winByTouchOffline(player, YUKON));
