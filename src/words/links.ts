import { t } from '@lingui/core/macro';
import type { BadLink } from '../engine/bad-link';
import { quote } from '../engine/outcome';
import { describeBadLine } from './faults';
import { formatCount, formatList, sentences } from './format';

export function describeBadLink(bad: BadLink): string {
  const text = 'text' in bad ? quote(bad.text) : '';
  switch (bad.kind) {
    case 'no-number':
      return t`The deal number is missing.`;
    case 'no-deal':
      return t`There is no deal number in that. Enter a whole number, such as 123, or a link.`;
    case 'moves-alone':
      return t`The link has moves but no deal number.`;
    case 'two-links':
      return t`There are two different links in that. Use one at a time.`;
    case 'two-numbers':
      return t`There are two deal numbers in that. Use one at a time.`;
    case 'two-games':
      return t`That names two different games.`;
    case 'bad-board':
      return t`The board in that link is damaged or cut short.`;
    case 'not-a-number':
      return t`${text} is not a deal number. A deal number is a whole number, such as 123.`;
    case 'one-or-two':
      return t`${text} could be one number or two. Write the deal number without spaces.`;
    case 'needs-sign':
      return t`${text} needs a deal number with # before it, such as #123.`;
    case 'two-values':
      return t`The link has two different values for ${text}.`;
    case 'other-shuffle': {
      const seed = bad.text;
      return t`PySolFC’s ms${seed} is another deal than our ${seed}, and cannot be dealt in this game.`;
    }
    case 'no-variant': {
      const similar = formatList(bad.similar, 'or');
      return sentences(t`There is no variant called ${text}.`, similar && t`Try ${similar}.`);
    }
    case 'too-many-digits': {
      const [count, most] = [formatCount(bad.text.length), formatCount(bad.most)];
      return t`${text} has ${count} digits, but a deal number has at most ${most}.`;
    }
    case 'too-many-moves': {
      const [count, most] = [formatCount(bad.count), formatCount(bad.most)];
      return t`A link holds at most ${most} moves, and this one has ${count} moves.`;
    }
    case 'too-long': {
      const [moves, characters] = [formatCount(bad.moves), formatCount(bad.characters)];
      return t`That is too long. A link holds at most ${moves} moves and ${characters} characters.`;
    }
    case 'bad-move':
      return describeBadLine(bad.line);
  }
}
