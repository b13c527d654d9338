import { RUN_POINTS, RUNS, TAPPING, WHAT_FITS } from '../../../wording/en/guide/neighbours.ts';
import { measuredChances, TITLES, WINNABLE_DEALS } from '../../../wording/en/guide/short-page.ts';
import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Shuffle one deck without jokers. Lay seven cards in a row, then four more rows on top, so that a little of every card shows. They all go face up. Turn over one of the cards that are left.',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'The stock (1) and the waste with the five of diamonds (2). Below are seven columns of five face-up cards (3). The four of diamonds is marked.',
        caption: 'Start with the four, and you can take a five, a six and a seven after it.',
      },
    ],
    key: [
      { lead: 'The stock', text: 'has 16 cards.' },
      { lead: 'The waste', text: 'starts with the card you turned.' },
      { lead: 'The columns', text: 'have five cards each.' },
    ],
  },
  { kind: 'game-link', query: `game=golf&deal=${PICTURED_DEAL}`, text: 'Try the deal in the picture' },
];

const rules: Block[] = [
  'Move cards from the columns to the waste, one at a time. Each must be one rank higher or lower than the top card there. Suits do not matter. You win when all the columns are empty.',
  WHAT_FITS,
  {
    kind: 'topic',
    title: 'Take the uncovered card',
    blocks: [
      'In each column you may take only the card with nothing on it. Cards never move from one column to another.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeFreeing,
            alt: 'The eight of diamonds lies on the nine of spades in a column. The eight goes onto the seven of clubs.',
            caption: 'Before: the eight is free.',
          },
          {
            scene: SCENES.afterFreeing,
            alt: 'The eight of diamonds is on the waste, and the nine of spades is uncovered.',
            caption: 'After: now the nine can follow.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'King and ace are not neighbours',
    blocks: [
      'The ace is lowest, and after the ten come jack, queen and king. Only a queen fits on a king, and only a two on an ace.',
      {
        kind: 'figure',
        showsVerdicts: true,
        panels: [
          {
            scene: SCENES.queenOnKing,
            alt: 'The queen of hearts goes onto the king of spades.',
            caption: 'From a king, the only way is down.',
          },
          {
            scene: SCENES.aceOnKing,
            alt: 'The ace of hearts cannot go onto the king of spades.',
            caption: 'The ace must wait for a two.',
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
    items: [RUN_POINTS, { lead: 'A win', text: 'adds 10 points for each card that is left in the stock.' }],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Look at the cards underneath.',
        text: 'The columns hide nothing, so you can plan a whole run before you start it.',
      },
      {
        lead: 'Take kings and aces when you can.',
        text: 'They have only one neighbour, so the chance seldom comes.',
      },
      {
        lead: 'Count the queens and twos.',
        text: 'Every king in the columns needs a queen, and every ace a two.',
      },
      {
        lead: 'Take from the longest columns if you can.',
        text: 'An empty column is one card fewer to choose from.',
      },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.longestRun,
        alt: 'The eight of spades and the six of hearts both fit on the seven of diamonds. Under the eight is a two. Under the six are a five and a four.',
        caption: 'Choose the six, and the five and the four come too. After the eight, the run is over.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.golf),
  'So you can play well and still lose. Count the cards that are left, and try for fewer next time.',
  WINNABLE_DEALS,
];

const screen: Block[] = [TAPPING, { kind: 'game-link', query: 'game=golf', text: 'Play Golf' }];

export const page = shortPage(TITLES, {
  title: 'How to play Golf\u00A0solitaire',
  label: 'Golf',
  summary: 'Seven columns of face-up cards and a small stock. How long a run can you find?',
  cover: COVER,
  sections: { layout, rules, scoring, advice, chances, screen },
});
