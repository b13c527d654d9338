import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { RUN_POINTS, RUNS, TAPPING, WHAT_FITS } from '../../../wording/nb/guide/neighbours.ts';
import { measuredChances, TITLES } from '../../../wording/nb/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Stokk en vanlig kortstokk uten jokere. Legg tre kort med baksiden opp, med plass til to kort mellom hvert. Dekk dem halvveis med en rad på seks kort, og så en på ni, fortsatt med baksiden opp. Nederst legger du ti åpne kort. Snu ett av kortene som er til overs.',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'Tre topper av skjulte kort med ti åpne kort nederst (1). Under dem ligger trekkbunken (2) og avleggsbunken med hjerter ni (3). Spar ti er merket.',
        caption: 'Spar ti passer på nieren. Ser du hva du kan ta etterpå?',
      },
    ],
    key: [
      { lead: 'Toppene', text: 'har 28 kort til sammen.' },
      { lead: 'Trekkbunken', text: 'har 23 kort.' },
      { lead: 'Avleggsbunken', text: 'begynner med kortet du snudde.' },
    ],
  },
  { kind: 'game-link', query: `game=tripeaks&deal=${PICTURED_DEAL}`, text: 'Prøv kabalen på bildet' },
];

const rules: Block[] = [
  'Flytt åpne kort fra toppene til avleggsbunken, ett om gangen. Kortet må være ett hakk høyere eller lavere enn det som ligger øverst der. Fargen spiller ingen rolle. Når alle tre toppene er borte, har kabalen gått opp.',
  WHAT_FITS,
  {
    kind: 'topic',
    title: 'Konge og ess er naboer',
    blocks: [
      'Etter tieren kommer knekt, dame, konge og ess, og så toeren igjen. Du kan gå begge veier.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.aceOnKing,
            alt: 'Hjerter ess legges på spar konge.',
            caption: 'Esset passer på kongen, og kongen på esset.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Snu kortene som blir frie',
    blocks: [
      'Et skjult kort snur du så snart begge kortene som dekket det, er borte.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeTurning,
            alt: 'En topp der ruter åtte er det siste kortet oppå et skjult kort. Åtteren legges på kløver sju.',
            caption: 'Før: Bare åtteren ligger i veien.',
          },
          {
            scene: SCENES.afterTurning,
            alt: 'Ruter åtte ligger på avleggsbunken. Det skjulte kortet er snudd, og er spar ni.',
            caption: 'Etter: Der lå det en nier, og den passer også!',
          },
        ],
      },
    ],
  },
  RUNS,
];

const scoring: Block[] = [
  {
    kind: 'list',
    items: [
      RUN_POINTS,
      {
        lead: 'Toppene gir ekstra:',
        text: '15 poeng for hver av de to første du blir ferdig med, og 30 for den siste.',
      },
      { lead: 'Å snu fra trekkbunken', text: 'koster 5 poeng, men du kommer aldri under null.' },
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      { lead: 'Ta kortet som åpner mest.', text: 'Jo flere kort du får snudd, desto mer har du å velge i.' },
      {
        lead: 'Følg rekken med øynene først.',
        text: 'Kan du gå både opp og ned, så se hvilken vei som gir flest kort.',
      },
      {
        lead: 'Se over alle de åpne kortene før du snur.',
        text: 'Det er fort gjort å glemme at konge og ess passer sammen.',
      },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.turnTheMost,
        alt: 'Både hjerter seks og spar seks passer på kløver fem. Hjerter seks er det siste kortet oppå et skjult kort.',
        caption: 'Begge sekserne passer, men bare med den røde får du snudd et kort.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.tripeaks),
  'Det finnes altså nesten alltid en vei, men du trenger litt flaks for å finne den.',
];

const screen: Block[] = [TAPPING, { kind: 'game-link', query: 'game=tripeaks', text: 'Legg tre topper' }];

export const page = shortPage(TITLES, {
  title: 'Slik legger du tre\u00A0topper',
  label: 'Tre topper',
  summary: 'Gå ett hakk opp eller ned, kort for kort, til alle tre toppene er borte.',
  cover: COVER,
  sections: { layout, rules, scoring, advice, chances, screen },
});
