import type { Card } from '../../cards/card.ts';
import type { myGame as english } from '../en/my-game.ts';
import { cardName, countWord, subject } from './cards.ts';

const MOST_LISTED = 6;

function listed(cards: readonly Card[]): string {
  const names = cards.slice(0, MOST_LISTED).map((card) => cardName(card));
  return `${names.join(', ')}${cards.length > MOST_LISTED ? ` og ${cards.length - MOST_LISTED} til` : ''}`;
}

const WAYS = 'tilfeller, alt etter hva som ligger skjult';

export const myGame: typeof english = {
  used: (card) => `${card}, brukt`,
  doubleTap: 'Dobbelttrykket telte som ett. Trykk en gang til hvis det er to like kort.',

  start: {
    which: 'Hvilken kabal er det?',
    fresh: 'Nettopp lagt ut',
    freshHelp: 'Trykk på kortene du ser, ett for ett. Velg denne også hvis du kan starte kabalen på nytt.',
    underWay: 'Midt i en kabal',
    underWayHelp: 'Legg inn bordet slik det er nå. Skjulte kort kan stå som ukjente.',
    draftKept: (cards) => `Fortsett der du slapp, med ${cards} kort lagt inn.`,
    asText: 'Lim inn tekst, eller åpne en fil',
    paste: 'Et utdelingsnummer, eller et bord med ?? for ukjente kort',
    openFile: 'Åpne fil',
    whichGame: 'Dette oppsettet passer til flere kabaler. Hvilken er det?',
    solve: 'Løs',
  },

  editor: {
    title: 'Kortene',
    correctTitle: 'Rett bordet',
    nthCard: (pile, number) => `${pile}, kort ${number}`,
    hidden: 'skjult',
    notEntered: 'ikke lagt inn',
    help: {
      fresh: 'Hvilket kort ligger her?',
      replace: 'Trykk på kortet som skal ligge her.',
      correct: 'Slik lå kortene da du begynte. Trykk på det riktige kortet.',
      hidden: 'Trykk på kortet hvis du vet hva det er.',
      column: 'Legg inn kortene ovenfra og ned.',
      hidingColumn: 'Trykk «Skjult» for hvert skjulte kort. Legg så inn de åpne, ovenfra og ned.',
      spot: 'Trykk på kortet, eller på «Borte».',
      cell: 'Trykk på kortet, eller gå videre hvis plassen er tom.',
      foundation: 'Trykk på det øverste kortet i hver grunnbunke.',
      waste: 'Det nederste kortet først. Trykk «Skjult» for dem du ikke husker.',
      wasteTop: 'Hvilket kort ligger øverst?',
      wasteTopDone: 'Det holder med det øverste kortet.',
      stock: 'Legg inn dem du har sett, det neste først. Resten står som ukjente.',
      discard: 'Legg inn dem du husker, hvis du vil.',
      sets: 'Trykk på kongen i hver ferdige rekke.',
    },
    faceUpDone: 'Alle de åpne kortene er med. Vet du hva et skjult kort er, kan du trykke på det.',
    allDone: 'Alle kortene er med. Ligger et av dem feil, kan du trykke på det.',
    takenFrom: (card, pile) =>
      `${subject(card)} var lagt inn fra før, og er hentet fra ${pile.toLowerCase()}.`,
    notHere: 'Det går ikke her. Velg en plass på bordet først, og et kort som ikke er lagt opp.',
    type: 'Skriv kort',
    typeHint: 'Skriv: 8H, QS, ? …',
    notACard: 'Det er ikke et kort. Skriv for eksempel 8H eller «hjerter 8».',
    erase: 'Fjern kortet',
    gone: 'Borte',
    insert: 'Sett inn',
    restIsHome: 'Resten av kortene er lagt i grunnbunkene. Stemmer det, trykker du «Ferdig» igjen.',
    hide: 'Skjult',
    nextPile: 'Neste bunke',
    done: 'Ferdig',
    clear: 'Tøm bordet',
    dropCorrections: 'Forkast rettingene',
    stockSize: 'Kort igjen i trekkbunken',
    pass: 'Gjennomgang',
    nthPass: (pass, passes) => `${pass}. av ${passes}`,
    movesTakenBack: (moves) =>
      `Ikke alle trekkene passet etter rettingen, så ${moves === 1 ? 'det siste er' : `de ${countWord(moves)} siste er`} angret.`,
  },

  faults: {
    stockUnseen: (size, pass) =>
      `Velg først ${[size && 'hvor mange kort trekkbunken har', pass && 'hvilken gjennomgang av trekkbunken du er i'].filter(Boolean).join(', og ')}.`,
    wanting: (count) => `Det mangler ${count === 1 ? 'ett åpent' : `${count} åpne`} kort.`,
    missing: (cards) => `Ikke alle kortene er med: ${listed(cards)}. Har du husket grunnbunkene?`,
    doubled: (cards) => `Det er for mange av ${listed(cards)}. Husk at kortene som er lagt opp, teller med.`,
    leftOver: (count, most, row) =>
      `Det blir ${count} kort til trekkbunken, som har plass til ${most}${row ? ` i hele rader på ${row}` : ''}. Sjekk de skjulte kortene, og dem som er lagt opp.`,
    tooMany: (count, most) =>
      `Dette blir ${count} kort, og kabalen har bare ${most}. Sjekk de skjulte kortene og trekkbunken.`,
  },

  dock: {
    whichOnTop: (pile) => `${pile}: Hvilket kort ligger øverst?`,
    whichFromTop: (pile, place) => `${pile}: Hvilket kort er nummer ${place} fra toppen av bunken?`,
    whichThere: (pile) => `${pile}: Hvilket kort er det?`,
    enteredAlready: (card) => `${subject(card)} er lagt inn fra før. Ble det feil der, trykker du «Rett».`,
    cannotBe: (card) => `Det kan ikke være ${cardName(card)}.`,
    yourMove: 'Din tur',
    help: 'Gjør hvert trekk både her og på ditt eget bord. Vi spør etter hvert kort som blir snudd.',
    correct: 'Rett',
  },

  odds: {
    working: 'Regner …',
    winnable: 'Den kan gå opp, uansett hva som ligger skjult',
    winnableBasis: 'Men du må kanskje se de skjulte kortene for å finne veien.',
    unwinnable: 'Den er tapt, uansett hva som ligger skjult',
    about: (tenths) => `Den kan gå opp i omtrent ${tenths} av 10 ${WAYS}`,
    between: (low, high) => `Den kan gå opp i ${low} til ${high} av 10 ${WAYS}`,
    atLeast: (low) => `Den kan gå opp i minst ${low} av 10 ${WAYS}`,
    atMost: (high) => `Den kan gå opp i høyst ${high} av 10 ${WAYS}`,
    few: `Den kan gå opp i under 1 av 10 ${WAYS}`,
    nearlyAll: 'Den kan gå opp nesten uansett hvordan de skjulte kortene ligger',
    noneTried: 'Den gikk ikke opp, uansett hvordan vi prøvde å legge de skjulte kortene',
    tooHard: 'Vet ikke, for søket ga opp',
    impossible: 'De ukjente kortene kan ikke passe med dette bordet',
    exactly: (winnable, layouts) => `Nøyaktig ${winnable} av ${layouts}, for en som ser alle kortene.`,
    sampled: (low, high, layouts, undecided) =>
      `Trolig ${low} til ${high}, for en som ser alle kortene. Vi har prøvd ${layouts} tilfeller${undecided ? `, ${undecided} uten svar` : ''}.`,
    blindChance: (chance) => `Uten å kikke har du omtrent ${chance} sjanse.`,
    slimChance: 'Uten å kikke er sjansen svært liten.',
    bestMove: 'Beste trekk:',
    noBlindMove: 'Vi finner ikke noe trekk som hjelper herfra.',
    withUndo: 'Jeg kan angre',
    withoutUndo: 'Kan ikke angre',
    guideMe: 'Vil du ha hjelp steg for steg?',
    solutionReady: 'Du kan følge løsningen steg for steg, eller få hele lista.',
    showSolution: 'Vis løsningen',
    tryUndo: 'Kan du angre, kan vi lete etter en vei fra en tidligere stilling.',
    neverFromHere: 'Kan du angre eller starte på nytt, så legg inn bordet slik det var tidligere.',
    findWayBack: 'Let lenger tilbake',
  },

  steps: {
    toWin: (steps) => `Sikker løsning · ${steps} steg igjen`,
    toCard: (steps) => `Avdekker · ${steps} steg til neste kort`,
    blind: 'Beste trekk uten å kikke',
    undo: (moves) => `Angre ${moves === 1 ? 'ett' : moves} trekk.`,
    lastUndone: (move) => `Det siste du angrer: ${move}`,
    remembered: 'Vi husker kortene du har sett.',
    from: { cell: 'Fra en friplass', waste: 'Fra avleggsbunken' },
    restart: 'Gå tilbake til bordet du la inn.',
    restartHelp: (moves) => `Det er ${moves === 1 ? 'ett' : moves} trekk tilbake.`,
    ends: {
      lost: 'Den kan ikke gå opp, heller ikke fra bordet du la inn.',
      'gave-up': 'Søket fant ingen vei videre, men det kan finnes en.',
      'no-move': 'Vi finner ikke noe trekk som hjelper herfra.',
      failed: 'Søket kom ikke i gang. Lukk, og prøv igjen.',
    },
    next: 'Gjort, neste',
    back: 'Forrige steg',
    close: 'Lukk stegene',
    list: 'Hele lista',
    solutionTitle: 'løsningen',
    toCardTitle: 'til neste ukjente kort',
    copy: 'Kopier',
    copied: 'Lista er kopiert.',
    copyByHand: 'Merk lista, og kopier den selv.',
    print: 'Skriv ut',
  },
};
