import type { GameLink, Section, Topic } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

const lesson = (name: string, text: string): GameLink => ({
  kind: 'game-link',
  query: `lesson=${name}`,
  text,
});

export const PIECES: readonly Topic[] = [
  {
    kind: 'topic',
    title: '1. Snu skjulte kort tidlig',
    blocks: [
      'Når du begynner, ligger 21 kort skjult i kolonnene, og alle må fram. Kan du velge mellom et kort fra en kolonne og et fra avleggsbunken, så ta det som lar deg snu noe.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.turnEarly,
            alt: 'Ruter seks på avleggsbunken og hjerter seks oppå tre skjulte kort passer begge på spar sju.',
            caption:
              'Både sekseren på avleggsbunken og den i kolonnen passer. Følg den gule pilen, ikke den prikkete, så får du snudd et kort.',
          },
        ],
      },
      lesson('turn-early', 'Øv på å snu tidlig'),
    ],
  },
  {
    kind: 'topic',
    title: '2. Ta de lengste kolonnene først',
    blocks: [
      'Det tar tid å komme til bunns i en lang kolonne. Når to trekk snur hvert sitt kort, velger du derfor kolonnen med flest skjulte kort.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.longestFirst,
            alt: 'Kløver ni ligger på ett skjult kort og spar ni på fem. Begge passer på hjerter ti.',
            caption: 'Flytt spar ni. Den sperrer for fem kort, kløver ni bare for ett.',
          },
        ],
      },
      lesson('longest-first', 'Øv på lange kolonner'),
    ],
  },
  {
    kind: 'topic',
    title: '3. Ha en konge klar før du tømmer en kolonne',
    blocks: [
      'Uten en konge har du ingen glede av en tom kolonne. La det siste kortet ligge inntil videre, for det kan du i hvert fall bygge på.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.kingReady,
            alt: 'Ruter fem ligger alene i en kolonne og flyttes til kløver seks. Spar konge venter oppå fire skjulte kort.',
            caption: 'Nå er det lurt å flytte femmeren. Kongen tar plassen, og du får snudd kortet under.',
          },
        ],
      },
      lesson('king-ready', 'Øv på tomme kolonner'),
    ],
  },
  {
    kind: 'topic',
    title: '4. Ikke legg opp kort du kan få bruk for',
    blocks: [
      'Et kort på grunnbunken kan du ikke bygge på i kolonnene. Før du legger opp en rød femmer, bør du altså se etter hvor de svarte firerne er.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.keepDown,
            alt: 'Hjerter fem kan legges på grunnbunken, men spar fire, som ligger på tre skjulte kort, trenger den.',
            caption:
              'Legger du femmeren på grunnbunken til høyre, blir spar fire liggende. Flytt heller fireren.',
          },
        ],
      },
      lesson('keep-down', 'Øv på å holde igjen'),
    ],
  },
  {
    kind: 'topic',
    title: '5. Bruk trekkbunken med omtanke',
    blocks: [
      'Du trenger ikke å bruke et kort bare fordi det passer. Ta det når det hjelper deg videre. Snur du tre om gangen, forskyver hvert kort du tar, alle som kommer etter. Dermed havner andre kort øverst i neste gjennomgang.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.stockAsItIs,
            alt: 'Ni kort snus tre og tre. Spar seks, ruter åtte og kløver dame havner øverst. Spar ess ligger underst av de tre siste.',
            caption: 'Esset ligger under to andre kort. Men hvis du bruker spar seks nå …',
          },
          {
            scene: SCENES.stockShifted,
            alt: 'De samme kortene uten spar seks. Nå havner ruter knekt, spar ess og kløver dame øverst.',
            caption: '… kommer esset øverst i neste gjennomgang.',
          },
        ],
      },
      lesson('use-stock', 'Øv på trekkbunken'),
    ],
  },
];

export const advice: Section = {
  id: 'advice',
  title: 'Fem gode råd',
  blocks: [
    {
      kind: 'note',
      lead: 'Gjør det til en vane:',
      text: 'Se først etter ess og toere. Se så etter trekk som får fram skjulte kort. Snu fra trekkbunken til sist.',
    },
    ...PIECES,
  ],
};

export const mistakes: Section = {
  id: 'mistakes',
  title: 'Vanlige feil',
  blocks: [
    {
      kind: 'list',
      items: [
        {
          lead: 'Å legge opp ess og toere uten å tenke.',
          text: 'Fra en kolonne er det helt trygt. Men snur du tre og tar kortet fra avleggsbunken, forskyver du resten, og et kort du trenger, kan bli liggende under.',
        },
        {
          lead: 'Å glemme å snu.',
          text: 'På skjermen snur kortene seg selv. Med ekte kort bør du se over kolonnene før du tar fra trekkbunken.',
        },
        {
          lead: 'Å flytte første og beste konge.',
          text: 'Tomme kolonner er det få av. Spør deg selv om du får snudd et kort, og om du har en dame som passer på kongen.',
        },
        {
          lead: 'Å snu for fort.',
          text: 'Se om kortet kan hjelpe deg, før du snur videre. Du trenger ikke å huske hele bunken.',
        },
      ],
    },
  ],
};
