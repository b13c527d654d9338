import type { realCards as english } from '../en/real-cards.ts';
import { counted } from './cards.ts';

export const realCards: typeof english = {
  title: 'Ekte kort',
  fresh: 'Jeg har nettopp lagt ut kortene',
  midGame: 'Midt i en kabal',
  midGameHelp: 'Tast inn det som ligger åpent.',
  draftKept: (cards) => `Fortsett der du slapp, med ${cards} kort tastet inn.`,
  whole: 'Jeg kjenner alle kortene',
  wholeHelp: 'Tast inn en hel utdeling, og spill den eller få den løst.',
  paste: 'Eller lim inn en utdeling eller stilling',
  openFile: 'Åpne fil',
  whichGame: 'Dette oppsettet passer til to forskjellige kabaler. Hvilken er det?',
  solve: 'Løs',

  whichOnTop: (pile) => `${pile}: Hvilket kort ligger øverst?`,
  whichFromTop: (pile, place) => `${pile}: Hvilket kort er nummer ${place} ovenfra?`,
  yourMove: 'Din tur',
  allKnown: 'Alle kortene er tastet inn',
  help: 'Gjør hvert trekk både her og på bordet ditt. Hintene bruker bare kortene du har tastet inn.',
  nameHidden: 'Tast inn de skjulte kortene også',
  stop: 'Stopp',
  correct: 'Rett feil',
  cancel: 'Avbryt',
  whichIsWrong: 'Hvilket kort ble feil?',
  whatShouldItBe: (card) => `Hva skulle ${card} vært?`,
  movesTakenBack: (moves) =>
    `Ikke alle trekkene passet etter rettingen, så ${moves === 1 ? 'det siste er' : `de ${moves} siste er`} angret.`,
  nameFirst: 'Si først hvilket kort som er snudd.',
  needsAll: 'Det kan vi bare svare på når alle kortene er tastet inn. Hintene virker uansett.',

  editorHelp:
    'Velg en bunke, og tast inn de åpne kortene, det underste først. Kortene som blir til overs, er trekkbunken.',
  correctStart: 'Rett stillingen',
  correctStartHelp:
    'Slik tastet du inn bordet. Trekkene du har gjort siden, blir stående så langt de passer.',
  clear: 'Tøm alle bunkene',
  bringBack: 'Hent kortene tilbake',
  foundationTops: 'Øverst i grunnbunkene',
  faceDownIn: (column) => `Skjulte kort i kolonne ${column}`,
  faceDown: (cards) => counted(cards, 'skjult', 'skjulte'),
  removeLast: 'Fjern det siste kortet',
  nextPile: 'Neste bunke',
};
