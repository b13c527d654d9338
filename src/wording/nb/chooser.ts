import type { chooser as english } from '../en/chooser.ts';

export const chooser: typeof english = {
  games: 'Kabaler',
  allGames: 'Alle kabaler',
  resume: 'Fortsett',
  another: 'Ny',
  again: 'Spill igjen',
  rules: 'Regler',
  change: 'Endre',
  calendar: 'Tidligere dager',
  solvedToday: 'Gikk opp',
  dealKind: 'Utdeling',
  dealsHelp: {
    random: 'Som når du stokker selv: Det er ikke sikkert at den kan gå opp.',
    easy: 'Den kan gå opp, som regel uten mye grubling.',
    medium: 'Den kan gå opp, men du må tenke deg om.',
    winnable: 'Det er bevist at den kan gå opp.',
    hard: 'Den kan gå opp, men du må nok angre underveis.',
  },
  dealNumber: 'Gå til utdeling nummer',
  earlier: 'Fortsett en tidligere kabal',
};
