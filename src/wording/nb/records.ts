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
  undecided: (deals) => `${counted(deals, 'utdeling', 'utdelinger')} er ikke avgjort.`,
  apart: (helped, replaysWon, replays) =>
    `Gikk opp med hjelp: ${helped}. Nye forsøk som gikk opp: ${replaysWon} av ${replays}.`,
  recordsHelp: 'Ingen av dem teller i rekordene.',
  balance: (now, lowest, highest) => `Saldo: ${now}. Lavest ${lowest}, høyest ${highest}.`,
  history: 'Tidligere kabaler',
  noGames: 'En kabal teller fra første trekk.',
  cameOut: 'Gikk opp',
  assisted: 'med hjelp',
  replay: 'nytt forsøk',
  more: 'Vis flere',
};

export const backup: typeof english.backup = {
  title: 'Sikkerhetskopi',
  help: 'Lagre alle kabaler og innstillinger i én fil, for å ta vare på dem eller flytte dem til en annen enhet. En fil du henter inn, legges til det som er her.',
  save: 'Lagre i en fil',
  load: 'Hent inn en fil',
  saved: 'Filen ligger blant nedlastingene dine.',
  loaded: (added, alreadyHere) =>
    `${counted(added, 'kabal', 'kabaler')} er hentet inn. Var her fra før: ${alreadyHere}.`,
  failed: 'Nettleseren klarte ikke å håndtere filen. Prøv igjen.',
  nothingChanged: 'Ingenting er endret.',
  problems: {
    'backup-too-large': 'Filen er over 250 MB, og så stor kan ikke en sikkerhetskopi være.',
    'not-a-backup': 'Filen er ikke en sikkerhetskopi fra Sjuerkabal.',
    'backup-cut-short': 'Sikkerhetskopien er skadet eller ufullstendig.',
    'backup-too-new': 'Sikkerhetskopien er fra en nyere versjon. Oppdater spillet først.',
    'backup-not-stored': 'Nettleserens lagring er sperret eller full.',
  },
  gameDamaged: (number) => `Kabal nummer ${number} i sikkerhetskopien kan ikke leses.`,
  persisted: 'Nettleseren har lovet å ta vare på kabalene dine.',
  notPersisted: 'Nettleseren kan slette kabalene hvis den får dårlig plass, så ta vare på en fil.',
  setAside: (games) =>
    `${counted(games, 'kabal', 'kabaler')} kunne ikke leses. Restene er lagt til side og blir med i filen.`,
};

export const share: typeof english.share = {
  title: 'Del',
  withMoves: 'Med trekkene mine',
  link: 'Lenke',
  code: 'Lenken som QR-kode',
  tooLong: 'Så mange trekk får ikke plass i en QR-kode, men lenken virker.',
  copy: 'Kopier lenken',
  send: 'Send …',
  copied: 'Lenken er kopiert.',
  copyByHand: 'Nettleseren ville ikke kopiere. Merk lenken over, og kopier den selv.',
};
