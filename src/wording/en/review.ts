import type { ReviewWords } from '../review-words.ts';

export const reviewWords: ReviewWords = {
  won: 'The game came out.',
  stillWinnable: 'The game can still come out.',
  neverWinnable: 'It could not be won from the start, whatever you had played.',
  winnableAtStart: 'The deal could be won.',
  lostAt: (move) => `After move ${move} it no longer could.`,
  lostBetween: (first, last) =>
    `It was lost somewhere from move ${first} to move ${last}: the search ran out before it found just where.`,
  winnableUntil: (move) =>
    `${move > 0 ? `It still could after move ${move}. ` : ''}The search ran out on what came later.`,
  lostBy: (move) =>
    `The search ran out before it knew whether the deal could be won. After move ${move} it could not.`,
  undecided: 'The search ran out before it knew whether the deal could be won.',
  causes: {
    'turn-early': 'Turn hidden cards early.',
    'longest-first': 'Attack the longest columns first.',
    'king-ready': 'Do not empty a column without a king ready.',
    'keep-down': 'Do not send a card up while you may need to build on it.',
    'use-stock': 'Use the stock on purpose: not every card that fits should be played.',
    'low-from-waste': 'Think before you send an ace or a two up from the waste: it shifts the stock.',
    'king-without-plan': 'Have a plan for a king before you give it the empty column.',
    'passed-card': 'Note what is in the stock: you turned past a card that you needed.',
    'look-ahead': 'Look a move or two ahead before you choose.',
  },
  better: 'Better:',
  badLuck: 'The move was sound on what you could see, but the hidden cards lay against it.',
  unjudged: 'Cards were still hidden, so you could not be sure of that.',
  wouldHaveWon: 'With every card known:',
};
