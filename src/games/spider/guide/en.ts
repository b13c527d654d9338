import { SHARES } from '../../../wording/guide/compare/measured.ts';
import { percentText } from '../../../wording/guide/numbers.ts';
import type { GuidePage, Section } from '../../../wording/guide/page.ts';
import { COVER, SCENES } from './scenes.ts';

const layout: Section = {
  id: 'layout',
  title: 'Laying out the cards',
  blocks: [
    'Shuffle two decks together, without jokers. Deal a row of ten cards face down, and keep dealing rows on top until 54 cards are out. Turn up the last card of each column.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.table,
          alt: 'The stock is at the top left (1) and an empty place at the top right (2). Below lie ten columns with only the last card face up (3).',
          caption: 'The first four columns have six cards, and the others five.',
        },
      ],
      key: [
        { lead: 'The stock', text: 'is the 50 cards that are left.' },
        { lead: 'Finished suits', text: 'are put aside here.' },
        { lead: 'The columns', text: 'are where you move and build.' },
      ],
    },
  ],
};

const rules: Section = {
  id: 'rules',
  title: 'The rules',
  blocks: [
    'The aim is to build runs from king down to ace in one suit. A finished suit leaves the table, and you win when all eight have gone.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.finishedSuit,
          alt: 'Thirteen spades in order, from the king down to the ace.',
          caption: 'A finished suit. The king is highest and the ace lowest.',
        },
      ],
    },
    {
      kind: 'list',
      items: [
        { lead: 'Build downwards.', text: 'A seven goes on any eight, whatever its suit.' },
        { lead: 'Cards move together', text: 'only when they are in order and all of one suit.' },
        { lead: 'Turn a hidden card', text: 'as soon as it is uncovered.' },
        { lead: 'An empty column', text: 'takes any card or run that can move.' },
        {
          lead: 'Deal a new row',
          text: 'from the stock when you like: one card face up on every column. No column may be empty when you do. The stock lasts for five rows.',
        },
      ],
    },
    {
      kind: 'figure',
      showsVerdicts: true,
      panels: [
        {
          scene: SCENES.oneSuitRun,
          alt: 'The seven, six and five of spades move together to the eight of hearts.',
          caption: 'Three spades move as one, even to a heart.',
        },
        {
          scene: SCENES.mixedRun,
          alt: 'The seven of spades, six of hearts and five of spades cannot move together to the eight of hearts.',
          caption: 'The six of hearts breaks the run.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'One, two or four suits',
      blocks: [
        'There are always 104 cards, but more suits make it harder. “Spider 1” has only spades, “Spider 2” has spades and hearts, and “Spider 4” has all four. With ordinary decks, pretend that all the cards are one suit, or that red is one suit and black the other.',
      ],
    },
    {
      kind: 'table',
      caption: 'Scoring',
      head: ['What happens', 'Points'],
      rows: [
        ['You start with', '500'],
        ['You make a move or deal a row', '−1'],
        ['You undo', '−1'],
        ['You finish a suit', '+100'],
      ],
    },
    'Undo does not give back the point that the move cost, so a move that you undo costs two in all.',
  ],
};

const advice: Section = {
  id: 'advice',
  title: 'Good advice',
  blocks: [
    {
      kind: 'steps',
      items: [
        { lead: 'Build in suit when you can.', text: 'Then the cards can move on together later.' },
        { lead: 'Turn the hidden cards.', text: 'Each one may give you new moves.' },
        { lead: 'Get an empty column.', text: 'You can park cards there while you sort the others.' },
        { lead: 'Tidy up before you deal.', text: 'The new row lands on everything you have built.' },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.ownSuitFirst,
          alt: 'The six of hearts fits on the seven of spades, and on the seven of hearts, which lies on the eight of hearts.',
          caption:
            'The six fits on both sevens. Choose the heart, and you have three cards that can move as one.',
        },
      ],
    },
  ],
};

const percent = (value: number): string => percentText(value, 'en');

const chances: Section = {
  id: 'chances',
  title: 'What are the chances?',
  blocks: [
    `Nearly every deal has a solution, but it is hard to find with the cards hidden. The program behind the hints never peeks. It won ${percent(SHARES.oneSuit.hinted)} of its games in one suit, ${percent(SHARES.twoSuits.hinted)} in two and ${percent(SHARES.fourSuits.hinted)} in four.`,
  ],
};

const screen: Section = {
  id: 'screen',
  title: 'On the screen',
  blocks: [
    'Drag a card where you want it, and the cards on it come along. Or tap it, and it finds a place, in its own suit if it can. Tap the stock to deal a new row. Finished suits leave by themselves.',
    { kind: 'game-link', query: 'game=spider&suits=1', text: 'Start with one suit' },
    { kind: 'game-link', query: 'game=spider&suits=2', text: 'Two suits' },
    { kind: 'game-link', query: 'game=spider&suits=4', text: 'Four suits' },
  ],
};

export const page: GuidePage = {
  title: 'How to play Spider solitaire',
  label: 'Spider',
  summary: 'Two decks and ten columns. Sort the cards from king to ace until the table is bare.',
  cover: COVER,
  sections: [layout, rules, advice, chances, screen],
};
