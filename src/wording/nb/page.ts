import type { PageWords } from '../en/page.ts';
import { capitalised } from '../text.ts';
import { cardName, counted, SUIT_NAMES } from './cards.ts';
import { ending } from './ending.ts';
import { learn } from './learn.ts';
import { newGame } from './new-game.ts';
import { backup, homeScreen, share, statistics } from './records.ts';

const ORDINALS = 'første andre tredje fjerde femte sjette sjuende åttende niende tiende'.split(' ');
const nth = (number: number): string => ORDINALS[number - 1] ?? `${number}.`;

const passesText = (passes: number | 'unlimited'): string =>
  passes === 'unlimited' ? 'så mange gjennomganger du vil' : counted(passes, 'gjennomgang', 'gjennomganger');

export const page: PageWords = {
  locale: 'nb',
  title: 'Sjuerkabal: 7er kabal',
  cardName,
  close: 'Lukk',
  learn,
  rules: { own: 'Egne regler', change: 'Endre reglene', on: 'Ja', off: 'Nei' },
  myGame: {
    title: 'Løs kabalen min',
    nameFirst: 'Si først hvilket kort som er snudd.',
    needsAll: 'Det kan vi bare svare på når alle kortene er lagt inn.',
  },
  statistics,
  backup,
  homeScreen,
  share,

  bar: {
    newGame: 'Ny kabal',
    undo: 'Angre',
    redo: 'Gjør om',
    hint: 'Hint',
    menu: 'Meny',
    finish: 'Legg opp resten',
    time: 'Tid',
    moves: 'Trekk',
    score: 'Poeng',
    balance: 'Saldo',
    chance: 'Sjanse',
    deal: (number) => `Utdeling ${number}`,
    ownDeck: 'Egen kortstokk',
    ownPosition: 'Egen stilling',
  },

  table: {
    label: 'Kortbord',
    stock: 'Trekkbunke',
    inStock: (cards, passesLeft) =>
      `${cards} kort, ${
        passesLeft === Infinity ? passesText('unlimited') : `${passesText(passesLeft)} igjen etter denne`
      }`,
    stockOrder: 'Avleggsbunken og trekkbunken, i rekkefølge',
    unseen: 'ikke sett ennå',
    comesUp: 'kommer fram i denne gjennomgangen',
    comesNext: 'kommer fram i neste gjennomgang',
    waste: 'Avleggsbunke',
    hand: 'Øverst i trekkbunken',
    discard: 'Tatt bort',
    cards: (cards) => `${cards} kort`,
    cell: (number) => `Friplass ${number}`,
    spot: (row, number) => `Rad ${row}, plass ${number}`,
    unnamed: 'et kort som må tastes inn',
    covered: 'dekket',
    inARow: (cards) => `${cards} på rad`,
    foundation: (suit) => `Grunnbunke for ${SUIT_NAMES[suit]}`,
    column: (number) => `Kolonne ${number}`,
    nthColumn: (number) => `${capitalised(nth(number))} kolonne`,
    fromColumn: (from) => `Fra ${nth(from)} kolonne`,
    toColumn: (to) => `Til ${nth(to)} kolonne`,
    betweenColumns: (from, to) => `Fra ${nth(from)} til ${nth(to)} kolonne`,
    empty: 'tom',
    faceDown: (cards) => counted(cards, 'skjult kort', 'skjulte kort'),
    holding: (card) => `Du holder ${card}. Gå til en bunke og trykk mellomrom.`,
  },

  speech: {
    tableHelp:
      'Velg et kort med piltastene, og spill det med Enter. T leser bordet, M leser mulige trekk, H gir et hint og D snur fra trekkbunken.',
    readTable: 'Les opp bordet',
    legalMoves: 'Mulige trekk',
    options: (count) => `${counted(count, 'mulig trekk', 'mulige trekk')}.`,
    newGame: (name) => `På bordet: ${name.replace(/\.$/u, '')}.`,
    undone: (move) => `Angret: ${move}`,
    movesUndone: (count) => `${count} trekk er angret.`,
    canFinish: 'Nå kan resten legges opp for deg. Knappen kommer rett etter bordet.',
  },

  notice: {
    newerVersion:
      'De lagrede kabalene er fra en nyere versjon og ligger urørt. Denne kabalen blir ikke lagret. Last inn siden på nytt for å oppdatere.',
    notFetched: 'Den delen av spillet kunne ikke hentes. Sjekk at du er på nett, og last inn siden på nytt.',
    keptApart: 'Denne kabalen ble også spilt i en annen fane. Begge er tatt vare på, som to forsøk.',
    badLink: (fault) => `Lenken virker ikke. ${fault}`,
    earlierGameKept: 'Kabalen du holdt på med, er lagret.',
    backToIt: 'Gå tilbake til den',
    notSaving:
      'Kabalen blir ikke lagret. Lagringen i nettleseren er full eller sperret, eller den svarer ikke.',
    turnRuleOn: 'Du kan slå det på til neste gang, under «Ny kabal».',
    showMe: 'Vis meg',
  },

  hint: {
    nextBest: 'Et annet trekk',
    noOther: 'Ingen andre forslag',
    asGood: (chance) => `Like godt: ${chance} sjanse`,
    otherChance: (chance, best) => `${chance} sjanse, mot ${best} for det beste`,
    thinking: 'Tenker …',
    playForMe: 'Spill for meg',
    nextMove: 'Neste trekk',
    solution: (moves) => `Løsning · ${moves} trekk`,
    stop: 'Stopp',
    solutionIsShown: 'Løsningen viser allerede neste trekk. Lukk den for å få et vanlig hint.',
    leftSolution: 'Du følger ikke løsningen lenger',
    backToSolution: 'Tilbake til løsningen',
    failed: 'Fikk ikke laget noe hint. Prøv igjen.',
  },

  ranking: {
    show: 'Vis sjansen for hvert trekk',
    showHelp: 'Kikker aldri, men regnes som hjelp.',
    stages: {
      rough: 'Regner ut sjansene …',
      done: 'Omtrent like gode trekk får samme tall.',
      failed: 'Fikk ikke regnet ut sjansene.',
    },
    all: 'Alle trekk',
    choicesAt: (number) => `Valgene i trekk ${number}`,
    yours: 'Ditt trekk',
    undecided: 'Uvisst',
    ranOut: 'Søket ga opp før det visste om trekket ditt holdt.',
    lost: 'Etter trekket ditt kunne ikke kabalen gå opp.',
    onlyMove: 'Det var det eneste trekket.',
    best: (chance) => `Det var det beste trekket: ${chance} sjanse.`,
    amongBest: (chance) => `Ingen trekk var klart bedre: ${chance} sjanse.`,
    behind: (chance, best) => `Trekket ditt ga ${chance}, det beste ${best}.`,
  },

  verdict: {
    ask: 'Går den opp?',
    answers: {
      winnable: 'Ja, den kan gå opp',
      unwinnable: 'Nei, ikke herfra',
      searching: 'Vet ikke ennå …',
      unknown: 'Vet ikke, for søket ga opp',
      failed: 'Fikk ikke noe svar',
    },
    failed: 'Søket kom ikke i gang. Sjekk at du er på nett.',
    lookingBackFailed: 'Fikk ikke lett etter en tidligere stilling.',
    peeks: 'For å svare må vi kikke på alle kortene, så det regnes som hjelp.',
    live: 'Vis svaret hele tiden',
    stepByStep: 'Vis trekk for trekk',
    largeSteps: 'Store steg',
    playIt: 'Spill løsningen',
    lookingBack: 'Leter etter den siste stillingen som kunne gå opp …',
    couldBeWon: (moves) => `For ${moves === 1 ? 'ett' : moves} trekk siden kunne den gå opp.`,
    neverCould: 'Denne utdelingen kunne aldri gå opp. Det er ikke din skyld.',
    positionNeverCould: 'Stillingen du begynte fra, kunne heller ikke gå opp.',
    noWayBack: 'Søket fant ingen tidligere stilling som kunne gå opp.',
    goBack: 'Gå tilbake dit',
  },

  coach: {
    title: 'Du hadde et bedre trekk',
    keep: 'Behold trekket',
    undo: 'Angre trekket',
    failed: 'Treneren kom ikke i gang, så trekket ditt er ikke vurdert.',
  },

  review: {
    title: 'Analyse',
    working: 'Går gjennom kabalen …',
    failed: 'Analysen stoppet. Prøv igjen.',
    onlyLooking: 'Nå ser du bare tilbake. Velg «Spill herfra» for å flytte kort.',
    mistakes: (count) => ['Ingen klare tabber.', 'Én tabbe.'][count] ?? `${count} tabber.`,
    plot: 'Vinnersjansen, trekk for trekk',
    chance: (chance) => `Sjanse uten å kikke: ${chance}`,
    after: (played, moves) => `${played} av ${moves} trekk`,
    move: (number) => `Trekk ${number}`,
    end: 'Siste stilling',
    kinds: { mistake: 'Tabbe', 'bad-luck': 'Uflaks', unjudged: 'Vendepunkt' },
    fatal: 'Her glapp det',
    previous: 'Ett trekk tilbake',
    next: 'Ett trekk fram',
    previousNote: 'Til forrige merknad',
    nextNote: 'Til neste merknad',
    playOn: 'Spill herfra',
  },

  daily: { title: 'Dagens kabal', waiting: 'Dagens kabal ligger klar.' },

  result: {
    toBeat: 'Prøv å slå',
    figures: (moves, time, hadHelp) => `${moves} trekk på ${time}${hadHelp ? ', med hjelp' : ''}`,
  },

  menu: {
    daily: 'En ny hver dag.',
    review: 'Hva gikk bra, og hvor gikk det galt?',
    reviewPeeks: 'Regnes som hjelp.',
    learn: 'Din første kabal, og fem korte leksjoner.',
    guide: 'Veiledning',
    looks: 'Kort og bord',
    myGame: 'Står du fast i en annen app, eller med ekte kort?',
  },

  ending,

  newGame,

  settings: { title: 'Innstillinger' },
};
