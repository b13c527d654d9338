import { counted } from './cards.ts';

export const newGame = {
  title: 'New game',
  chooseGame: 'Choose a game',
  daily: 'Daily',
  newDeal: 'New deal',
  restart: 'Restart this deal',
  dealKind: 'Deal',
  deals: { random: 'Random', easy: 'Easy', medium: 'Medium', hard: 'Hard', winnable: 'Winnable' },
  dealsHelp: {
    random: 'Like a real shuffle: it may be impossible.',
    easy: 'Proven winnable. Simple play is mostly enough.',
    medium: 'Proven winnable. It takes some thought.',
    winnable: 'Proven winnable.',
    hard: 'Proven winnable. You may well need undo.',
  },
  dealNumber: 'Go to a deal number',
  go: 'Play',
  earlier: 'Continue an earlier game',
  movesMade: (moves: number): string => counted(moves, 'move', 'moves'),
};
