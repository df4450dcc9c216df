import { type Help, ONE_WAY } from '../shared/help';

export function fortyThievesHelp(): Help {
  return {
    summary: 'Two decks, one card at a time, and one pass through the stock.',
    rules: [
      'Build eight foundations by suit, from Ace to King.',
      'One card moves at a time. It lands on one that is one rank higher, of the same suit.',
      'An empty column takes any card.',
      'Tap the stock to draw a card. Only the waste’s top card plays, and there is only one pass.',
      ONE_WAY,
    ],
    example: { group: ['9C'], host: 'TC', caption: '9♣ lands on 10♣, and on nothing else.' },
    tips: [
      'Empty a column early. It is the only way to move more than one card.',
      'Let high cards sink into the waste, and keep low ones in reach.',
      'Do not build on a card that covers a low one, unless you can move the run again.',
      'Every card has a twin. Dig for the one that is easier to reach.',
    ],
  };
}
