import type { ReviewWords } from '../review-words.ts';

export const reviewWords: ReviewWords = {
  won: 'The game came out.',
  stillWinnable: 'The game can still come out.',
  neverWinnable: 'It could not be won from the start, whatever you had played.',
  winnableAtStart: 'The deal could be won.',
  lostAt: (move) => `After move ${move} it no longer could.`,
  lostBetween: (first, last) =>
    `It was lost ${last === first + 1 ? `at move ${first} or ${last}` : `somewhere from move ${first} to move ${last}`}: the search ran out before it found just where.`,
  winnableUntil: (move) =>
    `${move > 0 ? `It still could after move ${move}. ` : ''}The search ran out on what came later.`,
  lostBy: (move) =>
    `The search ran out before it knew whether the deal could be won. After move ${move} it could not.`,
  undecided: 'The search ran out before it knew whether the deal could be won.',
  lookAhead: 'Look a move or two ahead before you choose.',
  played: (deed) => `You ${deed}.`,
  better: {
    before: (deed) => `It is better here to ${deed}.`,
    after: (deed) => `If you undo, you can ${deed} instead.`,
  },
  tookMemory: 'This was hard to see without remembering the order of the stock, so it is no mistake.',
  badLuck: 'The move was sound on what you could see, but the hidden cards lay against it.',
  unjudged: 'Cards were still hidden, so you could not be sure of that.',
  wouldHaveWon: (deed) => `As the cards lay, the way to win was to ${deed}.`,
};
