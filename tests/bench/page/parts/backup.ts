import { NO_LEARNING } from '../../../../src/game/records/learning';
import { formatBackup } from '../../../../src/platform/backup-file';
import { chooseFile } from '../../../e2e/support/saved-games';
import { WINNING_LINE } from '../../../platform/winning-line';
import { compare, ms } from '../figures';
import { load, settle } from '../lab';
import { gameRecord, resultsOf } from '../profile';
import { trace } from '../trace';

function backupOf({ games, moves }) {
  const results = resultsOf(games);
  const line = Array.from(
    { length: moves },
    (_, index) => WINNING_LINE.slice(0, 2)[index] ?? ['3H-1', '3H-4'][index % 2],
  );
  return formatBackup(
    { games: results.map((result) => gameRecord(result, line)), results, settings: {}, progress: NO_LEARNING },
    new Date(),
  );
}

const SIZES = [
  ['20,000 games', { games: 20_000, moves: 40 }, '2,000 games', { games: 2000, moves: 40 }],
  ['a game of 400,000 moves', { games: 1, moves: 400_000 }, '40,000 moves', { games: 1, moves: 40_000 }],
];

/** Unslowed. Ten times the size should take at most ten times as long, in tasks that stay short. */
export async function backup({ visit, game, rounds }) {
  const rows = [];
  for (const [name, large, baselineName, usual] of SIZES) {
    let longest = 0;
    const measure = async (player, text) => {
      await load(player);
      await player.press('Settings');
      await settle(player, 300);
      const work = await trace(player, async () => {
        await chooseFile(player, text);
        await player.dialog('Import backup').waitFor();
        await player.press('Import');
        await player.page.getByText('Backup imported').first().waitFor();
      });
      longest = Math.max(longest, ...work.scriptTasks().map(({ script }) => script));
      return { [`Importing ${name}`]: work.between(undefined, 'end') };
    };
    const plan = { subject: backupOf(large), baseline: backupOf(usual), baselineName, rounds, limit: 10 };
    rows.push(
      ...(await compare(plan, (text) => visit(game, (player) => measure(player, text), { reducedMotion: 'reduce' }))),
    );
    rows.push({ name: `Importing ${name}: longest script task`, measured: ms(longest) });
  }
  return rows;
}
