import { plural, t } from '@lingui/core/macro';
import type { BackupProblem, DamagedGame, PendingImport } from '../game/ports/saves';
import { formatCount, formatList } from './format';
import { dealName } from './names';

const DAMAGED_GAMES_NAMED = 10;

export function describeBackupProblem(problem: BackupProblem): string {
  const limit = 'limit' in problem ? formatCount(problem.limit) : '';
  const field = 'field' in problem ? problem.field : '';
  switch (problem.kind) {
    case 'not-loaded':
      return t`The backup feature could not be loaded. Reload the page and try again.`;
    case 'unreadable':
      return t`The file could not be read. It may have been moved or deleted.`;
    case 'empty':
      return t`This file is empty.`;
    case 'utf-16':
      return t`This file is UTF-16 with no byte order mark. Save it as UTF-8.`;
    case 'cut-off':
      return t`This file is cut off: its end is missing. Export or copy it again.`;
    case 'bad-json':
      return t`This file is damaged: it is not valid JSON.`;
    case 'not-a-backup':
      return t`This file is not a Yukon Solitaire backup.`;
    case 'newer-version':
      return t`This backup is from a newer version of the game. Update the game, then import it again.`;
    case 'too-large':
      return t`This file is too large: a backup has at most ${limit} MB.`;
    case 'too-many-games':
      return t`This backup is too large: it has more than ${limit} games.`;
    case 'too-many-moves':
      return t`This backup is too large: a game has more than ${limit} moves.`;
    case 'too-many-copies':
      return t`This backup is too large: it has more than ${limit} copies of one game.`;
    case 'bad-field':
      return t`This backup is damaged: it has a missing or wrong “${field}”.`;
    case 'bad-result': {
      const number = formatCount(problem.result);
      return t`This backup is damaged: result ${number} has a missing or wrong “${field}”.`;
    }
  }
}

/** A line for each kind of thing that an import would add. */
export function listAdditions({ games, played, won, reviews, progress, settings }: PendingImport): string[] {
  const [playedCount, wonCount] = [formatCount(played), formatCount(won)];
  return [
    games > 0 && plural(games, { one: '# game to Recent games', other: '# games to Recent games' }),
    played + won > 0 && t`${playedCount} played and ${wonCount} won to the statistics`,
    reviews > 0 && plural(reviews, { one: '# review of a game', other: '# reviews of games' }),
    progress > 0 &&
      plural(progress, {
        one: '# step of progress in lessons and puzzles',
        other: '# steps of progress in lessons and puzzles',
      }),
    settings > 0 && plural(settings, { one: '# changed setting', other: '# changed settings' }),
  ].filter((line) => line !== false);
}

export function describeDamagedGames(damaged: readonly DamagedGame[]): string {
  const count = damaged.length;
  const named = damaged
    .slice(0, DAMAGED_GAMES_NAMED)
    .map(({ number, deal }) => (deal ? dealName(deal) : t`game ${number} of the file`));
  const names = formatList(count > named.length ? [...named, '…'] : named, 'commas');
  return plural(count, {
    one: `# game is damaged, and is left out: ${names}.`,
    other: `# games are damaged, and are left out: ${names}.`,
  });
}
