import type { daily as english } from '../en/daily.ts';

export const daily: typeof english = {
  help: 'Den er lik for alle, og den kan gå opp.',
  rules: 'Regler',
  playToday: 'Legg dagens kabal',
  earlier: 'Forrige måned',
  later: 'Neste måned',
  states: { solved: 'gikk opp', elsewhere: 'en annen kabal gikk opp', begun: 'påbegynt' },
  run: (days) => (days === 1 ? 'Én dag så langt' : `${days} dager på rad`),
  noRun: 'Samle dager på rad',
  runHelp: 'Alle kabalene teller, og du kan ta igjen dager du har gått glipp av.',
  longestRun: (days) =>
    `Rekorden din er ${days === 1 ? 'én dag' : `${days} dager`}. Du kan ta igjen dager du har gått glipp av.`,
  solvedDays: (days, all) => `Du har klart ${days} av ${all} dager`,
  toEarn: 'Klarer du alle, blir dette pyntefatet ditt.',
  earned: (name) => `Fatet «${name}» står på hylla di.`,
  shelf: 'Hylla di',
  keepsakes: [
    'Snøkrystall',
    'Selbuvotter',
    'Nordlys',
    'Påskeegg',
    '17. mai',
    'Sankthansbål',
    'Seiltur på fjorden',
    'Jordbær',
    'Fluesopp',
    'Rognebær',
    'Lys i hytta',
    'Julehjerte',
  ],
};
