import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { RUN_POINTS, RUNS, TAPPING, WHAT_FITS } from '../../../wording/nb/guide/neighbours.ts';
import { measuredChances, TITLES, WINNABLE_DEALS } from '../../../wording/nb/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Stokk en vanlig kortstokk uten jokere. Legg sju kort på rad, og så fire rader til oppå, slik at du ser litt av hvert kort. Alle skal ha billedsiden opp. Snu ett av kortene som er til overs.',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'Trekkbunken (1) og avleggsbunken med ruter fem (2). Under dem ligger sju kolonner med fem åpne kort i hver (3). Ruter fire er merket.',
        caption: 'Begynn med fireren, så kan du ta fem, seks og sju etterpå.',
      },
    ],
    key: [
      { lead: 'Trekkbunken', text: 'har 16 kort.' },
      { lead: 'Avleggsbunken', text: 'begynner med kortet du snudde.' },
      { lead: 'Kolonnene', text: 'har fem kort hver.' },
    ],
  },
  { kind: 'game-link', query: `game=golf&deal=${PICTURED_DEAL}`, text: 'Prøv kabalen på bildet' },
];

const rules: Block[] = [
  'Flytt kort fra kolonnene til avleggsbunken, ett om gangen. Kortet må være ett hakk høyere eller lavere enn det som ligger øverst der. Fargen spiller ingen rolle. Når alle kolonnene er tomme, har kabalen gått opp.',
  WHAT_FITS,
  {
    kind: 'topic',
    title: 'Ta kortet som ligger fritt',
    blocks: [
      'I hver kolonne kan du bare ta kortet som ikke har noe oppå seg. Du flytter aldri kort mellom kolonnene.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeFreeing,
            alt: 'Ruter åtte ligger oppå spar ni i en kolonne. Åtteren legges på kløver sju.',
            caption: 'Før: Åtteren ligger fritt.',
          },
          {
            scene: SCENES.afterFreeing,
            alt: 'Ruter åtte ligger på avleggsbunken, og spar ni ligger fritt.',
            caption: 'Etter: Nå er det nierens tur.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Konge og ess er ikke naboer',
    blocks: [
      'Esset er lavest, og etter tieren kommer knekt, dame og konge. På en konge passer bare en dame, og på et ess bare en toer.',
      {
        kind: 'figure',
        showsVerdicts: true,
        panels: [
          {
            scene: SCENES.queenOnKing,
            alt: 'Hjerter dame legges på spar konge.',
            caption: 'Fra kongen går veien ned igjen.',
          },
          {
            scene: SCENES.aceOnKing,
            alt: 'Hjerter ess kan ikke legges på spar konge.',
            caption: 'Esset må vente på en toer.',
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
      { lead: 'Går kabalen opp,', text: 'får du 10 poeng for hvert kort som er igjen i trekkbunken.' },
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Se også på kortene under.',
        text: 'Alt i kolonnene ligger åpent, så du kan tenke ut hele rekken før du begynner.',
      },
      { lead: 'Ta konger og ess når du kan.', text: 'De har bare én nabo, så sjansen kommer sjelden.' },
      {
        lead: 'Tell damene og toerne.',
        text: 'Hver konge i kolonnene trenger en dame, og hvert ess en toer.',
      },
      {
        lead: 'Ta helst fra de lengste kolonnene.',
        text: 'En tom kolonne gir deg ett kort mindre å velge i.',
      },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.longestRun,
        alt: 'Både spar åtte og hjerter seks passer på ruter sju. Under åtteren ligger en toer. Under sekseren ligger en femmer og en firer.',
        caption: 'Velger du sekseren, får du med deg femmeren og fireren også. Etter åtteren er det stopp.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.golf),
  'Du kan altså spille godt og likevel tape. Tell kortene som ble igjen, og prøv å få færre neste gang.',
  WINNABLE_DEALS,
];

const screen: Block[] = [TAPPING, { kind: 'game-link', query: 'game=golf', text: 'Legg golfkabal' }];

export const page = shortPage(TITLES, {
  title: 'Slik legger du golfkabal',
  label: 'Golf',
  summary: 'Sju kolonner med åpne kort og en liten trekkbunke. Hvor lange rekker klarer du å finne?',
  cover: COVER,
  sections: { layout, rules, scoring, advice, chances, screen },
});
