import type { Section } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

export const layout: Section = {
  id: 'layout',
  title: 'Laying out the cards',
  blocks: [
    'All you need is an ordinary deck and a table wide enough for seven cards. Put the jokers aside, which leaves 52 cards, and shuffle well.',
    {
      kind: 'steps',
      items: [
        {
          lead: 'Deal a row of seven,',
          text: 'from left to right. The first card goes face up and the other six face down.',
        },
        {
          lead: 'Deal another row on top,',
          text: 'a little nearer to you, skipping the card that is face up. Again, only the first card of the row goes face up.',
        },
        {
          lead: 'Keep going.',
          text: 'Each row is one card shorter, until all seven columns end in a face-up card.',
        },
        {
          lead: 'Put the rest in a pile',
          text: 'at the top left, face down. If all went well, it holds 24 cards.',
        },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.firstRow,
          alt: 'Seven cards in a row. Only the first, the eight of diamonds, is face up.',
          caption: 'The first row has seven cards.',
        },
        {
          scene: SCENES.secondRow,
          alt: 'Six more cards lie on columns 2 to 7. The king of clubs is face up in column 2.',
          caption: 'The second has six.',
        },
        {
          scene: SCENES.thirdRow,
          alt: 'Five more cards lie on columns 3 to 7. The three of hearts is face up in column 3.',
          caption: 'The third has five.',
        },
        {
          scene: SCENES.lastRow,
          alt: 'Seven columns like a staircase, from one card to seven. The last card of each is face up.',
          caption: 'After seven rows, 28 cards are on the table.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'What the piles are called',
      blocks: [
        {
          kind: 'figure',
          panels: [
            {
              scene: SCENES.table,
              alt: 'At the top left are the stock (1) and the waste (2). At the top right are the four foundations (3). Below them are the seven columns (4).',
              caption: 'The table, a few moves into a game.',
            },
          ],
          key: [
            { lead: 'The stock', text: 'is what was left after dealing.' },
            { lead: 'The waste', text: 'takes the cards that you turn from the stock.' },
            { lead: 'The foundations', text: 'start empty. Every card is meant to end up here.' },
            {
              lead: 'The columns',
              text: 'are where you move and build. Together they are called the tableau.',
            },
          ],
        },
      ],
    },
    { kind: 'game-link', query: 'lesson=first-game', text: 'Play your first game with help' },
  ],
};
