import { RUN_POINTS, RUNS, TAPPING, WHAT_FITS } from '../../../wording/en/guide/neighbours.ts';
import { measuredChances, TITLES } from '../../../wording/en/guide/short-page.ts';
import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Shuffle one deck without jokers. Lay three cards face down, with room for two cards in each gap. Half cover them with a row of six and then a row of nine, also face down. The last row has ten cards, face up. Turn over one of the cards that are left.',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'Three peaks of hidden cards with ten face-up cards at the foot (1). Below are the stock (2) and the waste with the nine of hearts (3). The ten of spades is marked.',
        caption: 'The ten of spades fits on the nine. Can you see what to take next?',
      },
    ],
    key: [
      { lead: 'The peaks', text: 'have 28 cards in all.' },
      { lead: 'The stock', text: 'has 23 cards.' },
      { lead: 'The waste', text: 'starts with the card you turned.' },
    ],
  },
  { kind: 'game-link', query: `game=tripeaks&deal=${PICTURED_DEAL}`, text: 'Try the deal in the picture' },
];

const rules: Block[] = [
  'Move face-up cards from the peaks to the waste, one at a time. Each must be one rank higher or lower than the top card there. Suits do not matter. You win when all three peaks have gone.',
  WHAT_FITS,
  {
    kind: 'topic',
    title: 'King and ace are neighbours',
    blocks: [
      'After the ten come jack, queen, king and ace, and then the two again. You may go either way.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.aceOnKing,
            alt: 'The ace of hearts goes onto the king of spades.',
            caption: 'An ace fits on a king, and a king on an ace.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Turn the cards that come free',
    blocks: [
      'Turn a hidden card over as soon as both the cards that covered it have gone.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeTurning,
            alt: 'A peak in which the eight of diamonds is the last card on a hidden one. The eight goes onto the seven of clubs.',
            caption: 'Before: only the eight is in the way.',
          },
          {
            scene: SCENES.afterTurning,
            alt: 'The eight of diamonds is on the waste. The hidden card has been turned, and is the nine of spades.',
            caption: 'After: it was a nine, and that fits too!',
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
      { lead: 'Peaks earn extra:', text: '15 points each for the first two you clear, and 30 for the last.' },
      { lead: 'Turning the stock', text: 'costs 5 points, but you never go below zero.' },
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Take the card that frees the most.',
        text: 'The more cards you turn, the more you have to choose from.',
      },
      {
        lead: 'Follow the run with your eyes first.',
        text: 'If you can go both up and down, see which way takes more cards.',
      },
      {
        lead: 'Check every face-up card before you turn the stock.',
        text: 'It is easy to forget that king and ace go together.',
      },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.turnTheMost,
        alt: 'The six of hearts and the six of spades both fit on the five of clubs. The six of hearts is the last card on a hidden one.',
        caption: 'Both sixes fit, but only the red one lets you turn a card.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.tripeaks),
  'So there is nearly always a way, but it takes a little luck to find it.',
];

const screen: Block[] = [TAPPING, { kind: 'game-link', query: 'game=tripeaks', text: 'Play TriPeaks' }];

export const page = shortPage(TITLES, {
  title: 'How to play TriPeaks',
  label: 'TriPeaks',
  summary: 'Step one rank up or down, card by card, until all three peaks have gone.',
  cover: COVER,
  sections: { layout, rules, scoring, advice, chances, screen },
});
