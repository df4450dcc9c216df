export const CONTROLS = [
  'Drag a card to move it, or tap it to send it to the first place it fits. Tap it again for the next place.',
  'Hold a card still to light up the cards it could go on, and those that could go on it.',
  'A column too long to read gets a round button that spreads it out.',
  'Keys: N new game, U undo, R redo, H hint, ? help. On the table, Enter shows a cursor; arrow keys or 1 to 7 steer it, Enter picks up and puts down, F finds a card’s neighbours, and Escape cancels.',
];
