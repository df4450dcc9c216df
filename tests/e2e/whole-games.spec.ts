import { test } from './support/test';
import { winByTouchOffline, YUKON } from './support/whole-games';

test('Yukon is won by touch at 320×568 with the server stopped', ({ player }) => winByTouchOffline(player, YUKON));
