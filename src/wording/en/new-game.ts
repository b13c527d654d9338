import { counted } from './cards.ts';

export const newGame = {
  title: 'New game',
  chooseGame: 'Choose a game',
  daily: 'Daily',
  newDeal: 'New deal',
  restart: 'Restart this deal',
  deals: { random: 'Random', easy: 'Easy', medium: 'Medium', hard: 'Hard', winnable: 'Winnable' },
  go: 'Play',
  movesMade: (moves: number): string => counted(moves, 'move', 'moves'),
};
