import type { puzzles as english } from '../en/puzzles.ts';
import { cardName, counted } from './cards.ts';

export const puzzles: typeof english = {
  rating: 'Styrken din',
  noneTried: 'Den stiger når du knekker nøtter, og da blir de hardere.',
  solvedOf: (solved, tried) => `${solved} av ${tried} knekt på første forsøk`,
  whatCounts: 'En nøtt er knekt når du klarer den uten feiltrekk og uten hint.',
  simulated:
    'Vanskegraden viser hvor ofte simulerte spillere bommer på nøtta. Den er ikke målt på mennesker.',
  kind: 'Trekkbunken',
  ofTheDayHelp: {
    waiting: 'Alle som snur like mange kort, får den samme.',
    tried: 'Du har prøvd den.',
    solved: 'Knekt',
  },
  mistakesWaiting: (count) => `${counted(count, 'stilling', 'stillinger')} fra dine egne kabaler.`,
  noMistakes: 'Ingen akkurat nå. Vi ser over kabalene dine etter at du har lagt dem.',
  byTheme: 'Velg et tema',
  solvedInTheme: (solved, all) => `${solved} av ${all} knekt`,
  first: 'Knekk en nøtt',
  next: 'Neste nøtt',
  skip: 'Hopp over',
  leave: 'Avslutt øvingen',

  task: {
    lead: 'Få kabalen til å gå opp',
    more: 'Et fristende trekk taper. Du ser de skjulte kortene i grått.',
  },
  stock: 'Småkortene er trekkbunken.',
  stockInThrees: 'Du snur tre: småkort med gul strek kommer fram nå, de med blå i neste runde.',
  onTrack: 'Kabalen kan fortsatt gå opp.',
  hiddenLeft: (cards) => `${counted(cards, 'skjult kort', 'skjulte kort')} igjen.`,
  emptyStock: 'Nå gjelder det å få resten ut av trekkbunken.',
  lost: { lead: 'Nå kan ikke kabalen gå opp.', more: 'Vi har prøvd alle veier videre, og ingen fører fram.' },
  takeBack: 'Ta det tilbake',
  solved: 'Du knakk nøtta!',
  solvedAtLast: 'Der satt den, etter et feiltrekk.',
  solvedWithHelp: 'Der satt den, med litt hjelp.',
  trapWas: (deed) => `Fella var å ${deed}.`,
  wouldStick: (card) => `Da hadde du aldri fått løs ${cardName(card)}.`,
  difficulty: (rating) => `Vanskegrad ${rating}`,

  retry: (deed) => ({ lead: 'Finner du et bedre trekk?', more: `Du ${deed} da du var her sist.` }),
  sameAgain: 'Det var det du gjorde sist.',
  noBetter: 'Det var ikke bedre.',
  carryOn: { lead: 'Det skader ikke.', more: 'Hva gjør du nå?' },
  best: 'Akkurat!',
  alsoGood: 'Det er også et godt trekk.',
  hintWas: (deed) => `Selv ville vi begynt med å ${deed}.`,
  comesBack: 'Denne får du prøve igjen en annen gang.',
  noMoreMistakes: 'Det var alle tabbene for denne gang.',
  nextMistake: 'Neste tabbe',
};
