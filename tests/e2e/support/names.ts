const RANKS = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUITS = { C: 'clubs', S: 'spades', H: 'hearts', D: 'diamonds' };

/** "10 of hearts", as the DOM layer names a card in English. */
export const cardName = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
