export const learn = {
  title: 'Learn to play',
  firstGameHelp: 'We show you every move.',
  lessonNumber: (number: number): string => `Lesson ${number}`,
  done: 'Done',
  leave: 'Leave the lesson',
  next: 'Next',
  begin: 'Let’s play',
  nextLesson: 'Next lesson',
  backToGame: 'Back to your game',
  again: 'Try again',

  puzzles: 'Puzzles',
  puzzlesHelp: 'Short positions where the tempting move loses.',
  puzzle: (number: string): string => `Puzzle ${number}`,
  puzzleOfTheDay: 'Puzzle of the day',
  mistakes: 'Learn from your mistakes',

  ownMove: { lead: 'You found a move of your own.', more: 'Let’s see where it leads …' },
  checking: { lead: 'Let’s see where that leads …', more: '' },
  stillOpen: { lead: 'You went your own way.', more: 'It can still come out, so play on.' },
  unanswered: {
    lead: 'We can’t find the way from here just now.',
    more: 'Take the move back, or play on by yourself.',
  },
  strayed: {
    lead: 'Now it cannot come out.',
    more: 'That happens to everyone. Take the move back and try another.',
  },
  allTurned: { lead: 'You have turned every card!', more: 'Press “Finish the game”, and watch them fly up.' },

  right: 'That’s it!',
  playOut: 'Now play it out.',
};
