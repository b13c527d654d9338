import type * as english from '../en/records.ts';
import { counted } from './cards.ts';

export const statistics: typeof english.statistics = {
  title: 'Statistikk',
  rules: 'Regler',
  figures: {
    played: 'Lagt',
    won: 'Gikk opp',
    rate: 'Andel',
    streak: 'På rad nå',
    longestStreak: 'Flest på rad',
    bestTime: 'Beste tid',
    bestScore: 'Flest poeng',
  },
  ofWinnable: (won, winnable) =>
    `På første forsøk klarte du ${won} av ${counted(winnable, 'utdeling', 'utdelinger')} som kunne gå opp.`,
  undecided: (deals) => `For ${counted(deals, 'utdeling', 'utdelinger')} vet vi ikke svaret.`,
  wonWithHelp: (games) => `Gikk opp med hjelp: ${games}.`,
  replaysWon: (won, replays) => `Nye forsøk som gikk opp: ${won} av ${replays}.`,
  recordsHelp: 'Bare første forsøk uten hjelp teller i rekordene.',
  balance: (now, lowest, highest) => `Saldo: ${now}. Lavest ${lowest}, høyest ${highest}.`,
  total: (now, lowest, highest) =>
    `Disse kabalene til sammen: ${now} poeng. Lavest ${lowest}, høyest ${highest}.`,
  pastGame: 'En tidligere kabal',
  playOn: 'Spill videre',
  pastGameHelp: 'Den står urørt til du spiller videre.',
  pastGameWon: 'Den gikk opp.',
  history: 'Tidligere kabaler',
  noGames: 'En kabal teller fra første trekk.',
  cameOut: 'Gikk opp',
  assisted: 'med hjelp',
  replay: 'nytt forsøk',
  more: 'Vis flere',
};

export const backup: typeof english.backup = { title: 'Sikkerhetskopi' };

export const homeScreen: typeof english.homeScreen = {
  clearedWhenAway:
    'Safari sletter kabalene dine hvis du er borte en uke. På Hjem-skjermen blir de tatt vare på.',
  startsEmpty: 'Har du spilt i Safari? De kabalene blir ikke med hit av seg selv, men du kan hente dem inn.',
};

export const share: typeof english.share = {
  title: 'Del',
  withMoves: 'Med trekkene mine',
  link: 'Lenke',
  code: 'Lenken som QR-kode',
  tooLong: 'Så mange trekk får ikke plass i en QR-kode, men lenken virker.',
  tooManyMoves: 'Så mange trekk får ikke plass i en lenke.',
  onlyHere: (host) =>
    `Lenken virker bare på denne enheten, for den går til ${host}. Skal en telefon på samme nett være med, start spillet med «kabal serve --host 0.0.0.0» og åpne adressen som vises.`,
  copy: 'Kopier lenken',
  send: 'Send …',
  copied: 'Lenken er kopiert.',
  copyByHand: 'Nettleseren ville ikke kopiere. Merk lenken ovenfor, og kopier den selv.',
};
