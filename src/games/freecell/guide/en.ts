import { FREECELL } from '../../../wording/guide/compare/measured.ts';
import { countText } from '../../../wording/guide/numbers.ts';
import type { GuidePage, Section } from '../../../wording/guide/page.ts';
import { FEWER_CELLS_DEALS } from './measured.ts';
import { fewerCellsRows } from './rows.ts';
import { COVER, PICTURED_DEAL, SCENES } from './scenes.ts';

const layout: Section = {
  id: 'layout',
  title: 'Laying out the cards',
  blocks: [
    'Shuffle one deck without jokers. Deal a row of eight cards face up, and keep dealing rows on top until all 52 are out. Leave room for eight cards above them.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.table,
          alt: 'Four empty cells at the top left (1) and four empty foundations at the top right (2). Below them lie eight columns of face-up cards (3).',
          caption: 'Nothing is hidden, and there is no stock.',
        },
      ],
      key: [
        { lead: 'The cells', text: 'hold one card each.' },
        { lead: 'The foundations', text: 'are where all the cards must end up.' },
        { lead: 'The columns', text: 'start with seven cards in the first four and six in the rest.' },
      ],
    },
    { kind: 'game-link', query: `game=freecell&deal=${PICTURED_DEAL}`, text: 'Try the deal in the picture' },
  ],
};

const rules: Section = {
  id: 'rules',
  title: 'The rules',
  blocks: [
    'You win when each suit lies on its own foundation, from ace to king. You may move the last card of any column, and any card in a cell.',
    {
      kind: 'list',
      items: [
        {
          lead: 'In the columns,',
          text: 'build downwards, red and black by turns. A red six goes on a black seven.',
        },
        { lead: 'A free cell', text: 'takes any one card, which waits there until it fits somewhere.' },
        { lead: 'An empty column', text: 'takes any card too. It need not be a king.' },
        { lead: 'On the foundations,', text: 'cards stay put. You cannot take them back.' },
      ],
    },
    {
      kind: 'topic',
      title: 'How many cards can move?',
      blocks: [
        'Strictly, one at a time. But a run of cards that fit on each other may move together if there is room to do it card by card. Count the free cells and add one. Each empty column doubles that number, except the one you are moving to.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.twoCellsFree,
              alt: 'Two of the four cells are free. The nine of hearts, eight of spades and seven of diamonds move together to the ten of clubs.',
              caption: 'Two free cells are enough for three cards.',
            },
            {
              scene: SCENES.oneCellFree,
              alt: 'Only one cell is free. The same three cards cannot move to the ten of clubs.',
              caption: 'With one free, only two can move.',
            },
          ],
        },
      ],
    },
  ],
};

const advice: Section = {
  id: 'advice',
  title: 'Good advice',
  blocks: [
    {
      kind: 'steps',
      items: [
        { lead: 'Look before you move.', text: 'Find the aces and twos, and work out how to reach them.' },
        {
          lead: 'Go easy on the cells.',
          text: 'Before you put a card in one, know how it will get out again.',
        },
        {
          lead: 'Try to empty a column.',
          text: 'It is worth more than a cell, because it can hold a whole run.',
        },
        {
          lead: 'Do not send cards up too soon.',
          text: 'A red five is worth keeping while a black four still needs a place.',
        },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.spareTheCell,
          alt: 'The eight of hearts lies on the ace of spades. It can go to a free cell or to the nine of clubs.',
          caption: 'The eight is blocking the ace. Put it on the nine, and the cell stays free.',
        },
      ],
    },
  ],
};

const chances: Section = {
  id: 'chances',
  title: 'What are the chances?',
  blocks: [
    `With four cells they are very good, if you can find the way. Of the first ${countText(FREECELL.deals, 'en')} deals, ${countText(FREECELL.won, 'en')} can be won. So if you get stuck, it is worth undoing and trying something else.`,
  ],
};

const fewerCells: Section = {
  id: 'fewer-cells',
  title: 'With fewer cells',
  blocks: [
    'For a harder game, play with three cells, two or only one. The other rules stay the same, but you have less room to dig, and the runs that you can move are shorter.',
    {
      kind: 'table',
      caption: `How many of the first ${countText(FEWER_CELLS_DEALS, 'en')} deals can be won`,
      head: ['Cells', 'Can be won'],
      rows: fewerCellsRows('en'),
    },
    'With one cell, most deals are lost before you begin. Choose “Winnable” among the rules under “New game” to get one that is not.',
    { kind: 'game-link', query: 'game=freecell&cells=3', text: 'Play with three cells' },
    { kind: 'game-link', query: 'game=freecell&cells=2', text: 'Two cells' },
    { kind: 'game-link', query: 'game=freecell&cells=1', text: 'One cell' },
  ],
};

const screen: Section = {
  id: 'screen',
  title: 'On the screen',
  blocks: [
    'Drag a card where you want it, or tap it. A tap sends it to its foundation if it can go there, and otherwise to a card that it fits on, a cell or an empty column. To move a run, take its highest card. The game works out whether there is room.',
    'The deals have the same numbers as in Microsoft’s FreeCell. Do not lose sleep over number 11982: it is impossible.',
    { kind: 'game-link', query: 'game=freecell', text: 'Play FreeCell' },
  ],
};

export const page: GuidePage = {
  title: 'How to play FreeCell',
  label: 'FreeCell',
  summary:
    'Every card is face up, and you have four free cells to help you. This one rewards thinking ahead.',
  cover: COVER,
  sections: [layout, rules, advice, chances, fewerCells, screen],
};
