import type { looks as english } from '../en/looks.ts';

export const looks: typeof english = {
  places: { back: 'Bakside', table: 'Bord' },
  backs: {
    selbu: 'Selbu',
    setesdal: 'Setesdal',
    reindeer: 'Reinsdyr',
    rosemaling: 'Rosemaling',
    carving: 'Karveskurd',
    aurora: 'Nordlys',
    fjord: 'Midnattssol',
  },
  tables: {
    felt: 'Filt',
    pine: 'Furu',
    cloth: 'Vevd duk',
    wool: 'Kofte',
    rosemaling: 'Rosemaling',
    aurora: 'Nordlys',
    fjord: 'Fjord',
  },
  preview: (back, table) => `Forhåndsvisning. Bakside: ${back}. Bord: ${table}.`,
  photo: 'Eget bilde',
  focus: 'Flytt utsnittet',
  replace: 'Bytt bilde',
  remove: 'Fjern bildet',
  photoHelp: {
    back: 'Bildet ligger bare på denne enheten, og blir med når du tar sikkerhetskopi.',
    table:
      'Bildet dempes, så kortene synes godt. Det ligger bare på denne enheten, og blir med når du tar sikkerhetskopi.',
  },
  working: 'Et øyeblikk …',
  problems: {
    'file-too-large': (size, limit) =>
      `Filen er på ${size} MB, og grensen er ${limit} MB. Velg et mindre bilde.`,
    'too-many-pixels': (size, limit) =>
      `Bildet er på ${size} megapiksler, og grensen er ${limit}. Velg et mindre bilde.`,
    unreadable:
      'Filen er skadet, eller er ikke et bilde som denne nettleseren kan åpne. Prøv JPEG eller PNG.',
    'not-stored': 'Lagringen i nettleseren er full eller sperret.',
  },
  nothingChanged: 'Ingenting er endret.',
};
