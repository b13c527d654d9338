import type { newGame as english } from '../en/new-game.ts';

export const newGame: typeof english = {
  title: 'Ny kabal',
  chooseGame: 'Velg kabal',
  daily: 'Dagens',
  newDeal: 'Ny utdeling',
  restart: 'Begynn på nytt',
  deals: {
    random: 'Tilfeldig',
    easy: 'Lett',
    medium: 'Middels',
    hard: 'Vanskelig',
    winnable: 'Kan gå opp',
  },
  go: 'Spill',
  movesMade: (moves) => `${moves} trekk`,
};
