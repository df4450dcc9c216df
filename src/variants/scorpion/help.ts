import { type Help, RUNS_LEAVE, TURN_UP } from '../shared/help';

export function scorpionHelp(): Help {
  return {
    summary: 'Lift any card as in Yukon, and build whole runs as in Spider.',
    rules: [
      RUNS_LEAVE,
      'Lift any face-up card. All that lies on it comes along, in any order; only the lifted card has to fit.',
      'A card lands on one that is one rank higher, of the same suit. An empty column takes only a King.',
      'Tap the stock, once and at any time, to deal its three cards on the first three columns.',
      TURN_UP,
    ],
    example: { group: ['9C', '2H', 'KS'], host: 'TC', caption: '9♣ lands on 10♣, and takes 2♥ and K♠ along.' },
    tips: [
      'Go for the face-down cards first.',
      'Nothing lands on an Ace, so a group that ends in one closes its new column.',
      'Never move a card so that the one it needs next ends up on top of it.',
      'Keep the stock until you are stuck.',
    ],
  };
}
