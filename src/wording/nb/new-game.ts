import type { newGame as english } from '../en/new-game.ts';

export const newGame: typeof english = {
  title: 'Ny kabal',
  chooseGame: 'Velg kabal',
  daily: 'Dagens',
  newDeal: 'Ny utdeling',
  restart: 'Begynn på nytt',
  dealKind: 'Utdeling',
  deals: {
    random: 'Tilfeldig',
    easy: 'Lett',
    medium: 'Middels',
    hard: 'Vanskelig',
    winnable: 'Kan gå opp',
  },
  dealsHelp: {
    random: 'Som når du stokker selv: Det er ikke sikkert at den kan gå opp.',
    easy: 'Den kan gå opp, som regel uten mye grubling.',
    medium: 'Den kan gå opp, men du må tenke deg om.',
    winnable: 'Det er bevist at den kan gå opp.',
    hard: 'Den kan gå opp, men du må nok angre underveis.',
  },
  dealNumber: 'Gå til utdeling nummer',
  go: 'Spill',
  earlier: 'Fortsett en tidligere kabal',
  movesMade: (moves) => `${moves} trekk`,
};
