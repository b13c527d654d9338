import type { puzzles as english } from '../en/puzzles.ts';
import { counted, countWord } from './cards.ts';

export const puzzles: typeof english = {
  rating: 'Styrken din',
  noneTried: 'Den stiger når du knekker nøtter, og da blir de hardere.',
  solvedOf: (solved, tried) => `${solved} av ${tried} knekt på første forsøk`,
  simulated:
    'Vanskegraden viser hvor ofte simulerte spillere bommer på nøtta. Den er ikke målt på mennesker.',
  kind: 'Trekkbunken',
  ofTheDay: 'Dagens nøtt',
  ofTheDayHelp: { waiting: 'Den samme for alle i dag.', tried: 'Du har prøvd den.', solved: 'Knekt' },
  mistakesWaiting: (count) => `${counted(count, 'stilling', 'stillinger')} fra dine egne kabaler.`,
  noMistakes: 'Ingen akkurat nå. Vi ser over kabalene dine etter at du har lagt dem.',
  byTheme: 'Velg et tema',
  solvedInTheme: (solved, all) => `${solved} av ${all} knekt`,
  first: 'Knekk en nøtt',
  next: 'Neste nøtt',
  skip: 'Hopp over',
  leave: 'Avslutt øvingen',

  task: {
    lead: 'Får du snudd alle de grå kortene?',
    more: 'Tenk deg om, for et fristende trekk taper.',
  },
  seeStock: 'De små kortene viser trekkbunken.',
  turnsSeveral: (draw) => `Du snur ${countWord(draw)} kort om gangen.`,
  onTrack: 'Kabalen kan fortsatt gå opp.',
  hiddenLeft: (cards) => `${counted(cards, 'grått kort', 'grå kort')} igjen.`,
  emptyStock: 'Nå gjelder det å få resten ut av trekkbunken.',
  lost: { lead: 'Nå kan ikke kabalen gå opp.', more: 'Vi har prøvd alle veier videre, og ingen fører fram.' },
  takeBack: 'Ta det tilbake',
  solved: 'Du knakk nøtta!',
  solvedAtLast: 'Der satt den!',
  trapWas: (deed) => `Fella var å ${deed}.`,
  difficulty: (rating) => `Vanskegrad ${rating}`,

  retry: (deed) => ({ lead: 'Finner du et bedre trekk?', more: `Du ${deed} da du var her sist.` }),
  sameAgain: 'Det var det du gjorde sist.',
  noBetter: 'Det var ikke bedre.',
  carryOn: { lead: 'Det skader ikke.', more: 'Men valget står fortsatt igjen.' },
  best: 'Akkurat!',
  alsoGood: 'Det er også et godt trekk.',
  hintWas: (deed) => `Vi ville valgt å ${deed}.`,
  comesBack: 'Denne kommer tilbake senere.',
  nextMistake: 'Neste tabbe',
};
