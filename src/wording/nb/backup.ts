import type { backup as english } from '../en/backup.ts';
import { counted } from './cards.ts';

export const backup: typeof english = {
  help: 'Lagre alle kabaler, nøtter, innstillinger og bilder i én fil, for å ta vare på dem eller flytte dem til en annen enhet. En fil du henter inn, legges til det som er her.',
  save: 'Lagre i en fil',
  load: 'Hent inn en fil',
  outcomes: {
    downloaded: 'Filen ligger blant nedlastingene dine.',
    shared: 'Filen er sendt dit du valgte.',
    cancelled: 'Ingen fil ble lagret.',
    'needs-press': 'Filen er klar. Trykk «Lagre i en fil» én gang til for å velge hvor den skal.',
  },
  notWhole:
    'Lagringen i nettleseren kunne ikke leses, så kabalene og bildene som ligger der, er ikke med i filen.',
  loaded: (games) => `${games === 0 ? 'Ingen kabaler' : counted(games, 'kabal', 'kabaler')} er hentet inn.`,
  alreadyHere: (games) => `${counted(games, 'kabal', 'kabaler')} var her fra før.`,
  undated: (games) =>
    `${counted(games, 'kabal', 'kabaler')} hadde en umulig dato, og er hentet inn uten den.`,
  triesAdded: (tries) => `${counted(tries, 'resultat', 'resultater')} fra kabalnøttene er hentet inn.`,
  photosAdded: (photos) => `${counted(photos, 'bilde', 'bilder')} er hentet inn. Se Kort og bord i menyen.`,
  photosPassedOver: (photos) =>
    `${counted(photos, 'bilde', 'bilder')} ble ikke hentet inn, siden du har valgt noe annet her. Vil du bytte, fjerner du ditt eget og henter inn filen på nytt.`,
  photoDamaged: {
    back: 'Bildet til baksiden av kortene er skadet i sikkerhetskopien.',
    table: 'Bildet til bordet er skadet i sikkerhetskopien.',
  },
  failed: 'Nettleseren fikk problemer med filen. Prøv igjen.',
  nothingChanged: 'Ingenting er endret.',
  problems: {
    'backup-too-large': 'Filen er over 250 MB, og så stor kan ikke en sikkerhetskopi være.',
    'not-a-backup': 'Filen er ikke en sikkerhetskopi fra Sjuerkabal.',
    'backup-cut-short': 'Sikkerhetskopien er skadet eller ufullstendig.',
    'backup-tries-damaged': 'Resultatene fra kabalnøttene er skadet i sikkerhetskopien.',
    'backup-too-new': 'Sikkerhetskopien er fra en nyere versjon. Oppdater spillet først.',
    'backup-not-stored': 'Lagringen i nettleseren er full eller sperret.',
  },
  gameDamaged: (number) => `Kabal nummer ${number} i sikkerhetskopien kan ikke leses.`,
  persisted: 'Nettleseren har lovet å ta vare på kabalene dine.',
  notPersisted:
    'Nettleseren kan slette kabalene hvis den får dårlig plass, så det er lurt å lagre dem i en fil.',
  setAside: (games) =>
    `${counted(games, 'kabal', 'kabaler')} kunne ikke leses. Det som er igjen, er lagt til side og blir med i filen.`,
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
