import type { PageWords } from '../en/page.ts';
import { cardName, counted, SUIT_NAMES } from './cards.ts';

const passesText = (passes: number | 'unlimited'): string =>
  passes === 'unlimited' ? 'så mange gjennomganger du vil' : counted(passes, 'gjennomgang', 'gjennomganger');

export const page: PageWords = {
  locale: 'nb',
  title: 'Sjuerkabal: 7er kabal',
  cardName,
  close: 'Lukk',

  bar: {
    newGame: 'Ny kabal',
    undo: 'Angre',
    redo: 'Gjør om',
    hint: 'Hint',
    settings: 'Innstillinger',
    finish: 'Legg opp resten',
    time: 'Tid',
    moves: 'Trekk',
    score: 'Poeng',
    balance: 'Saldo',
    chance: 'Sjanse',
    deal: (number) => `Utdeling ${number}`,
    ownDeck: 'Egen kortstokk',
  },

  table: {
    label: 'Kortbord',
    stock: (cards, passesLeft) =>
      `Trekkbunke: ${cards} kort, ${
        passesLeft === Infinity ? passesText('unlimited') : `${passesText(passesLeft)} igjen etter denne`
      }`,
    stockOrder: 'Avleggsbunken og trekkbunken, i rekkefølge',
    waste: 'Avleggsbunke',
    foundation: (suit) => `Grunnbunke for ${SUIT_NAMES[suit]}`,
    column: (number) => `Kolonne ${number}`,
    empty: 'tom',
    faceDown: (cards) => counted(cards, 'skjult kort', 'skjulte kort'),
    holding: (card) => `Du holder ${card}. Gå til en bunke og trykk mellomrom.`,
  },

  notice: {
    badLink: (fault) => `Lenken virker ikke. ${fault}`,
    earlierGameKept: 'Kabalen du holdt på med, er lagret.',
    backToIt: 'Gå tilbake til den',
    notSaving: 'Kabalen blir ikke lagret, fordi nettleserens lagring er sperret eller full.',
    turnOnTakeBack: 'Du kan slå det på til neste gang, under «Ny kabal».',
    showMe: 'Vis meg',
  },

  hint: {
    nextBest: 'Et annet trekk',
    playForMe: 'Spill for meg',
    stop: 'Stopp',
    failed: 'Hintet kom ikke fram. Prøv igjen.',
  },

  ending: {
    won: 'Kabalen gikk opp!',
    wellPlayed: 'Godt spilt.',
    stuck: 'Kabalen står fast',
    stuckBecause: 'Ingen trekk kan snu et nytt kort eller få flere kort opp.',
  },

  newGame: {
    title: 'Ny kabal',
    newDeal: 'Ny utdeling',
    restart: 'Begynn på nytt',
    changeRules: 'Endre reglene',
    draw: 'Kort som snus om gangen',
    passes: 'Gjennomganger av trekkbunken',
    unlimited: 'Ubegrenset',
    takeBack: 'Hente ned',
    takeBackHelp: 'Kort kan hentes ned fra grunnbunkene.',
    scoring: 'Poeng',
    scorings: { none: 'Ingen', standard: 'Vanlig', vegas: 'Vegas' },
    timed: 'På tid',
    timedHelp: 'Tid og angring koster poeng, og en rask seier gir bonus.',
    openCards: 'Åpne kort',
    openCardsHelp: 'Du ser alle skjulte kort og hele trekkbunken.',
    dealNumber: 'Gå til utdeling nummer',
    go: 'Spill',
    copyLink: 'Kopier lenke til denne utdelingen',
    copied: 'Lenken er kopiert',
    copyByHand: 'Kopier denne lenken:',
    earlier: 'Fortsett en tidligere kabal',
    movesMade: (moves) => `${moves} trekk`,
  },

  rules: {
    own: 'Egne regler',
    presets: {
      classic: 'Klassisk',
      drawThree: 'Snu tre',
      windows: 'Windows',
      vegasOne: 'Vegas 1',
      vegasThree: 'Vegas 3',
      thoughtful: 'Gjennomtenkt',
    },
    presetHelp: {
      classic: 'Ett kort om gangen',
      drawThree: 'Tre kort om gangen',
      windows: 'Tre kort, poeng og tid',
      vegasOne: 'Ett kort, én gjennomgang',
      vegasThree: 'Tre kort, tre gjennomganger',
      thoughtful: 'Du ser alle kortene',
    },
    summary: (rules) =>
      `Snu ${rules.draw}, ${passesText(rules.passes)}, ${rules.takeBack ? 'lov' : 'ikke lov'} å hente ned`,
  },

  settings: {
    title: 'Innstillinger',
    language: 'Språk',
    theme: 'Bord',
    themes: { auto: 'Automatisk', light: 'Lyst', dark: 'Mørkt' },
    letters: 'Bokstaver på kortene',
    showClock: 'Vis klokka',
    showMoves: 'Vis antall trekk',
    showScore: 'Vis poeng',
    showChance: 'Vis vinnersjansen',
    showChanceHelp: 'Hvor ofte det går opp herfra hvis du følger hintene.',
    autoHome: 'Legg opp kort for meg',
    autoHomeHelp: 'Bare kort som ikke kan ødelegge kabalen.',
    carryBalance: 'Ta med Vegas-saldoen videre',
    carryBalanceHelp: 'Fra kabal til kabal. Det er poeng, aldri penger.',
    resetBalance: (balance) => `Nullstill saldoen (${balance})`,
    keyboard: 'Spill med tastaturet',
    keys: [
      ['← → ↑ ↓', 'Velg en bunke eller et kort'],
      ['Enter', 'Send kortet dit det passer best'],
      ['Mellomrom', 'Ta opp kortet, eller legg det ned'],
      ['1 – 7', 'Flytt kortet til den kolonnen'],
      ['F', 'Legg kortet på grunnbunken'],
      ['D', 'Snu fra trekkbunken'],
      ['H', 'Hint. Trykk igjen for et annet trekk'],
      ['P', 'Spill for meg'],
      ['Z', 'Angre'],
      ['Y', 'Gjør om'],
      ['N', 'Ny kabal'],
      ['Esc', 'Slipp kortet'],
    ],
    credits: 'Fri programvare under MIT-lisensen. Billedkort av Adrian Kennard (CC0).',
  },
};
