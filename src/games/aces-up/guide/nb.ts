import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { measuredChances, TITLES, WINNABLE_DEALS } from '../../../wording/nb/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Stokk en vanlig kortstokk uten jokere, og legg fire kort på rad med billedsiden opp. Det er alt!',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'Trekkbunken (1) og en tom plass til kortene du tar bort (2). Under dem ligger hjerter ti, spar to, hjerter dame og ruter konge (3). Tieren er merket.',
        caption: 'To hjerter! Tieren er lavest, så den skal bort.',
      },
    ],
    key: [
      { lead: 'Trekkbunken', text: 'er de 48 kortene som ble til overs.' },
      { lead: 'Kortene du tar bort,', text: 'legger du i en bunke for seg.' },
      { lead: 'Kolonnene', text: 'begynner med ett kort hver.' },
    ],
  },
  { kind: 'game-link', query: `game=aces-up&deal=${PICTURED_DEAL}`, text: 'Prøv kabalen på bildet' },
];

const rules: Block[] = [
  'Se på kortene som ligger fritt, altså uten noe oppå seg. Er to av dem hjerter, tar du bort det laveste. Det samme gjelder ruter, spar og kløver. Etter tieren kommer knekt, dame, konge og ess. Esset er høyest, så det tas aldri bort.',
  {
    kind: 'figure',
    showsVerdicts: true,
    panels: [
      {
        scene: SCENES.sameSuit,
        alt: 'Hjerter ess og hjerter konge ligger fritt. Kongen tas bort.',
        caption: 'Esset er høyere, så kongen tas bort.',
      },
      {
        scene: SCENES.otherSuit,
        alt: 'Hjerter ess og ruter fem ligger fritt. Femmeren kan ikke tas bort.',
        caption: 'Hjerter slår ikke ruter, selv om begge er røde.',
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Bruk de tomme kolonnene',
    blocks: [
      'Blir en kolonne tom, kan du flytte hvilket som helst fritt kort dit. Ellers får du ikke flytte kort mellom kolonnene.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeMoving,
            alt: 'Spar fire ligger oppå ruter konge, og flyttes til en tom kolonne. Ruter ni ligger i en annen kolonne.',
            caption: 'Før: Fireren dekker ruter konge.',
          },
          {
            scene: SCENES.afterMoving,
            alt: 'Ruter konge, spar fire og ruter ni ligger i hver sin kolonne. Nieren er merket.',
            caption: 'Etter: Kongen er fri, og ruter ni kan tas bort.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Del ut fire nye',
    blocks: [
      'Når du ikke får tatt bort flere, legger du ett nytt kort på hver kolonne, også de tomme. Slik fortsetter du til trekkbunken er brukt opp og du ikke kommer lenger. Er bare de fire essene igjen da, har kabalen gått opp.',
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Flytt essene til tomme kolonner.',
        text: 'Kortene under et ess kommer du ikke til før esset er flyttet.',
      },
      {
        lead: 'Se hva som ligger under.',
        text: 'Flytt helst et kort slik at du får tatt bort et annet med en gang.',
      },
      { lead: 'Bruk plassen før du deler ut.', text: 'Etterpå er den tomme kolonnen fylt igjen.' },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.aceFirst,
        alt: 'Hjerter ess ligger oppå kløver fem, og kløver knekt oppå spar åtte. Begge kan flyttes til den tomme kolonnen mellom dem.',
        caption: 'Flytt esset. Da kan kløver fem tas bort, og du får en ny tom kolonne.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.acesUp),
  'Her bestemmer flaksen det meste, så det er lov å juble når den går opp.',
  WINNABLE_DEALS,
];

const screen: Block[] = [
  'Trykk på et kort for å ta det bort. Kan det ikke tas bort, og ligger det oppå et annet kort, flytter det seg til en tom kolonne hvis du har en. Trykk på trekkbunken for å dele ut fire nye. Det får du først gjøre når ingen kort kan tas bort.',
  { kind: 'game-link', query: 'game=aces-up', text: 'Legg fire ess' },
];

export const page = shortPage(TITLES, {
  title: 'Slik legger du fire\u00A0ess',
  label: 'Fire ess',
  summary:
    'Ta bort de lave kortene til bare essene er igjen. Den kalles også idiotkabal, og er lett å lære, men vrien å vinne.',
  cover: COVER,
  sections: { layout, rules, advice, chances, screen },
});
