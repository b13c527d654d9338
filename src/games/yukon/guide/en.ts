import { measuredChances, TITLES } from '../../../wording/en/guide/short-page.ts';
import { SHARES } from '../../../wording/guide/compare/measured.ts';
import type { Block } from '../../../wording/guide/page.ts';
import { shortPage } from '../../../wording/guide/short-page.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Block[] = [
  'Shuffle one deck without jokers. Lay out seven columns like a staircase: one card in the first, two in the second, and so on. Only the last card of each goes face up. Then add four more face-up cards to every column but the first.',
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.table,
        alt: 'Four empty foundations (1) above seven columns (2). The first has one face-up card. The others have one to six hidden cards and five face up. The four of hearts and the two cards on it are marked.',
        caption:
          'The four of hearts fits on the five of spades, and takes along the two cards that lie on it.',
      },
    ],
    key: [
      { lead: 'The foundations', text: 'start empty.' },
      { lead: 'The columns', text: 'hold all 52 cards, and 21 of them are hidden.' },
    ],
  },
  { kind: 'game-link', query: `game=yukon&deal=${PICTURED_DEAL}`, text: 'Try the deal in the picture' },
];

const rules: Block[] = [
  'You win when each suit lies on its own foundation, from ace to king.',
  {
    kind: 'list',
    items: [
      {
        lead: 'In the columns,',
        text: 'build downwards, red and black in turn. A red eight fits on an uncovered black nine.',
      },
      { lead: 'The foundations', text: 'take one uncovered card at a time. It cannot come back down.' },
      { lead: 'A hidden card', text: 'is turned over as soon as nothing lies on it.' },
    ],
  },
  {
    kind: 'topic',
    title: 'Any face-up card can move',
    blocks: [
      'The cards on top of it come along for the ride, in order or not. Only the card you pick up has to fit.',
      {
        kind: 'figure',
        showsOutcome: true,
        panels: [
          {
            scene: SCENES.beforeCarrying,
            alt: 'The three of clubs and queen of diamonds lie on the eight of hearts. All three move to the nine of spades.',
            caption: 'Before: the eight fits on the nine.',
          },
          {
            scene: SCENES.afterCarrying,
            alt: 'The three cards lie on the nine of spades. The card that was under them has been turned, and is the five of clubs.',
            caption: 'After: the three and the queen came too, and you turned a card.',
          },
        ],
      },
    ],
  },
  {
    kind: 'topic',
    title: 'Only kings in empty columns',
    blocks: [
      {
        kind: 'figure',
        showsVerdicts: true,
        panels: [
          {
            scene: SCENES.kingToSpace,
            alt: 'The king of spades moves to an empty column, with the four of diamonds on it.',
            caption: 'The king brings whatever lies on him.',
          },
          {
            scene: SCENES.queenToSpace,
            alt: 'The queen of spades, with the four of diamonds on it, cannot move to an empty column.',
            caption: 'The queen must wait for a red king.',
          },
        ],
      },
    ],
  },
];

const advice: Block[] = [
  {
    kind: 'steps',
    items: [
      {
        lead: 'Dig where most cards are hidden.',
        text: 'That column takes longest to get to the bottom of.',
      },
      {
        lead: 'Do not move just because you can.',
        text: 'Whenever you build, you cover a card that you might need. Turn the next hidden card in as few moves as you can.',
      },
      {
        lead: 'Hunt for the card you need.',
        text: 'If a black nine is free, look for the red eights, even in the middle of a column.',
      },
    ],
  },
  {
    kind: 'figure',
    panels: [
      {
        scene: SCENES.deepestFirst,
        alt: 'The eight of diamonds and the eight of hearts both fit on the nine of spades. One hidden card lies under the diamond, and five under the heart.',
        caption: 'Both eights fit. Choose the one with five hidden cards under it.',
      },
    ],
  },
];

const chances: Block[] = [
  measuredChances(SHARES.yukon),
  'So most deals have a solution. If you get stuck, it can pay to undo and dig somewhere else.',
];

const screen: Block[] = [
  'Drag a face-up card where you want it, or tap it. A tap sends it to its foundation if it can go, or else to the next column that takes it. The cards on top come along by themselves.',
  { kind: 'game-link', query: 'game=yukon', text: 'Play Yukon' },
];

export const page = shortPage(TITLES, {
  title: 'How to play Yukon',
  label: 'Yukon',
  summary: 'It looks like Klondike, but has no stock. In return, you may pick up any face-up card you like.',
  cover: COVER,
  sections: { layout, rules, advice, chances, screen },
});
