import { BUILD_FOUNDATIONS, type Help, ONE_WAY } from '../shared/help';

export function freeCellHelp(): Help {
  return {
    summary: 'Every card is face up, and four cells give you room. Pure skill.',
    rules: [
      BUILD_FOUNDATIONS,
      'A card lands on one that is one rank higher, of the other colour. An empty column takes any card.',
      'Each of the four cells holds one card.',
      'A run moves together if there is room: one card more than there are free cells, doubled for each empty column that it does not go to.',
      ONE_WAY,
    ],
    example: { group: ['9C', '8H', '7S'], host: 'TD', caption: 'With two free cells, a run of three can move.' },
    tips: [
      'Find the Aces and Twos, and plan how to dig them out before you move.',
      'Fill a cell only when you can see how its card comes out again.',
      'An empty column is worth more than a cell: it doubles the run that you can move.',
      'Build long runs on Kings and other high cards, where they block nothing.',
    ],
    note: 'Deal numbers are those of Microsoft FreeCell.',
  };
}
