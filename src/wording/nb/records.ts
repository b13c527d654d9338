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

export const backup: typeof english.backup = {
  title: 'Sikkerhetskopi',
  help: 'Lagre alle kabaler og innstillinger i én fil, for å ta vare på dem eller flytte dem til en annen enhet. En fil du henter inn, legges til det som er her.',
  save: 'Lagre i en fil',
  load: 'Hent inn en fil',
  outcomes: {
    downloaded: 'Filen ligger blant nedlastingene dine.',
    shared: 'Filen er sendt dit du valgte.',
    cancelled: 'Ingen fil ble lagret.',
    'needs-press': 'Filen er klar. Trykk «Lagre i en fil» én gang til for å velge hvor den skal.',
  },
  notWhole: 'Lagringen i nettleseren kunne ikke leses, så kabalene som ligger der, er ikke med i filen.',
  loaded: (games) => `${games === 0 ? 'Ingen kabaler' : counted(games, 'kabal', 'kabaler')} er hentet inn.`,
  alreadyHere: (games) => `${counted(games, 'kabal', 'kabaler')} var her fra før.`,
  undated: (games) =>
    `${counted(games, 'kabal', 'kabaler')} hadde en umulig dato, og er hentet inn uten den.`,
  failed: 'Nettleseren fikk problemer med filen. Prøv igjen.',
  nothingChanged: 'Ingenting er endret.',
  problems: {
    'backup-too-large': 'Filen er over 250 MB, og så stor kan ikke en sikkerhetskopi være.',
    'not-a-backup': 'Filen er ikke en sikkerhetskopi fra Sjuerkabal.',
    'backup-cut-short': 'Sikkerhetskopien er skadet eller ufullstendig.',
    'backup-too-new': 'Sikkerhetskopien er fra en nyere versjon. Oppdater spillet først.',
    'backup-not-stored': 'Lagringen i nettleseren er full eller sperret.',
  },
  gameDamaged: (number) => `Kabal nummer ${number} i sikkerhetskopien kan ikke leses.`,
  persisted: 'Nettleseren har lovet å ta vare på kabalene dine.',
  notPersisted:
    'Nettleseren kan slette kabalene hvis den får dårlig plass, så det er lurt å lagre dem i en fil.',
  setAside: (games) =>
    `${counted(games, 'kabal', 'kabaler')} kunne ikke leses. Det som er igjen, er lagt til side og blir med i filen.`,
};

export const homeScreen: typeof english.homeScreen = {
  clearedWhenAway:
    'Safari sletter kabalene dine hvis du er borte en uke. På Hjem-skjermen blir de tatt vare på.',
  startsEmpty: 'Har du spilt i Safari? De kabalene blir ikke med hit av seg selv, men du kan hente dem inn.',
  moving: {
    title: 'Ta vare på kabalene på Hjem-skjermen',
    why: 'Safari sletter kabalene når du ikke har vært innom på sju dager. På Hjem-skjermen blir de liggende, men der begynner spillet tomt.',
    steps: [
      'Trykk på «Lagre i en fil» ovenfor.',
      'Trykk på Del-knappen i Safari, og så «Legg til på Hjem-skjerm». På Mac heter det «Legg til i Dock».',
      'Åpne spillet derfra. Velg Meny, Sikkerhetskopi og «Hent inn en fil».',
    ],
  },
  fetching: {
    title: 'Kabaler fra Safari',
    why: 'Hjem-skjermen og Safari har hver sine kabaler.',
    steps: [
      'Åpne spillet i Safari. Velg Meny, Sikkerhetskopi og «Lagre i en fil».',
      'Kom tilbake hit, trykk «Hent inn en fil», og velg den blant nedlastingene.',
    ],
  },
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
