import { measuredChances, TITLES, WINNABLE_DEALS } from '../../../wording/en/guide/short-page.ts';
import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Shuffle one deck without jokers, and lay four cards face up in a row. That is all!',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'The stock (1) and an empty place for the cards you remove (2). Below are the ten of hearts, two of spades, queen of hearts and king of diamonds (3). The ten is marked.',
        caption: 'Two hearts! The ten is lower, so it goes.',
      },
    ],
    key: [
      { lead: 'The stock', text: 'is the 48 cards that are left.' },
      { lead: 'The cards you remove', text: 'go in a pile of their own.' },
      { lead: 'The columns', text: 'start with one card each.' },
    ],
  },
  { kind: 'game-link', query: `game=aces-up&deal=${PICTURED_DEAL}`, text: 'Try the deal in the picture' },
];

const rules: Block[] = [
  'Look at the cards with nothing on them. If two are of the same suit, remove the lower one. After the ten come jack, queen, king and ace. Aces are highest, so they are never removed.',
  {
    kind: 'figure',
    showsVerdicts: true,
    panels: [
      {
        scene: SCENES.sameSuit,
        alt: 'The ace and king of hearts are uncovered. The king is removed.',
        caption: 'The ace is higher, so the king is removed.',
      },
      {
        scene: SCENES.otherSuit,
        alt: 'The ace of hearts and five of diamonds are uncovered. The five cannot be removed.',
        caption: 'A heart cannot beat a diamond, though both are red.',
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Use the empty columns',
    blocks: [
      'When a column is empty, you may move any uncovered card there. That is the only way a card can change columns.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeMoving,
            alt: 'The four of spades lies on the king of diamonds, and moves to an empty column. Another column holds the nine of diamonds.',
            caption: 'Before: the four covers the king of diamonds.',
          },
          {
            scene: SCENES.afterMoving,
            alt: 'The king of diamonds, four of spades and nine of diamonds have a column each. The nine is marked.',
            caption: 'After: the king is free, so the nine can go.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Deal four more',
    blocks: [
      'When no more cards can go, deal one onto each column, empty or not. Carry on until the stock is used up and you can get no further. If only the four aces are left, you have won.',
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Move aces to empty columns.',
        text: 'You cannot reach the cards under an ace until it has moved.',
      },
      {
        lead: 'See what lies underneath.',
        text: 'Look for a move that lets you remove another card at once.',
      },
      { lead: 'Use the space before you deal.', text: 'The new cards will fill it.' },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.aceFirst,
        alt: 'The ace of hearts lies on the five of clubs, and the jack of clubs on the eight of spades. Either can move to the empty column between them.',
        caption: 'Move the ace. Then the five of clubs can go, and you have an empty column again.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.acesUp),
  'This one is mostly luck, so a win is worth a cheer.',
  WINNABLE_DEALS,
];

const screen: Block[] = [
  'Tap a card to remove it. If it cannot go and lies on another card, it moves to an empty column, if you have one. Tap the stock to deal four more. That works only when no card can be removed.',
  { kind: 'game-link', query: 'game=aces-up', text: 'Play Aces Up' },
];

export const page = shortPage(TITLES, {
  title: 'How to play Aces\u00A0Up',
  label: 'Aces Up',
  summary: 'Remove the low cards until only the aces are left. It is quick to learn and hard to win.',
  cover: COVER,
  sections: { layout, rules, advice, chances, screen },
});
