import type { learn as english } from '../en/learn.ts';

export const learn: typeof english = {
  title: 'Lær å legge kabal',
  firstGameHelp: 'Vi viser deg hvert trekk.',
  lessonNumber: (number) => `Leksjon ${number}`,
  done: 'Fullført',
  leave: 'Avslutt leksjonen',
  next: 'Neste',
  begin: 'Sett i gang',
  nextLesson: 'Neste leksjon',
  backToGame: 'Tilbake til kabalen din',
  again: 'Prøv igjen',

  puzzles: 'Kabalnøtter',
  puzzlesHelp: 'Korte oppgaver der det fristende trekket taper.',
  puzzle: (number) => `Nøtt ${number}`,
  puzzleOfTheDay: 'Dagens nøtt',
  mistakes: 'Lær av tabbene dine',

  ownMove: { lead: 'Du fant et trekk selv.', more: 'Vi ser hvor det fører …' },
  checking: { lead: 'Vi ser hvor det fører …', more: '' },
  stillOpen: { lead: 'Du gikk din egen vei.', more: 'Kabalen kan fortsatt gå opp, så spill videre.' },
  unanswered: {
    lead: 'Vi finner ikke veien herfra akkurat nå.',
    more: 'Angre trekket, eller spill videre på egen hånd.',
  },
  strayed: {
    lead: 'Nå kan ikke kabalen gå opp.',
    more: 'Det kan skje den beste. Angre trekket, og prøv et annet.',
  },
  allTurned: { lead: 'Du har snudd alle kortene!', more: 'Trykk på «Legg opp resten», så flyr de på plass.' },

  right: 'Riktig!',
  playOut: 'Nå kan du spille kabalen ferdig.',
};
