import { cardRows, COVER } from '../../guide/compare/cards.ts';
import type { GuidePage, Section } from '../../guide/page.ts';
import { rules } from '../rules.ts';

const cards: Section = {
  id: 'cards',
  title: 'The cards',
  blocks: [
    'The more cards are hidden, the more often you must choose without knowing what comes next. The count includes the stock.',
    {
      kind: 'table',
      caption: 'After the deal',
      head: ['Game', 'Decks', 'Hidden cards'],
      rows: cardRows(rules.games, 'of'),
    },
  ],
};

const luck: Section = {
  id: 'luck',
  title: 'Luck or skill?',
  blocks: [
    {
      kind: 'topic',
      title: 'Klondike: some of each',
      blocks: [
        'Good habits help, but a sensible move can turn out wrong once the cards are turned.',
        { kind: 'game-link', query: 'game=klondike', text: 'Play Klondike' },
      ],
    },
    {
      kind: 'topic',
      title: 'FreeCell: nearly all skill',
      blocks: [
        'You see everything from the start, so no card can surprise you. Choose it if you like a puzzle.',
        { kind: 'game-link', query: 'game=freecell', text: 'Play FreeCell' },
      ],
    },
    {
      kind: 'topic',
      title: 'Spider: skill and patience',
      blocks: [
        'There are many moves to choose from, but each new row can upset your plan. One suit is a gentle start. Four is for those who want a fight.',
        { kind: 'game-link', query: 'game=spider&suits=1', text: 'Play Spider' },
      ],
    },
    {
      kind: 'topic',
      title: 'Pyramid: plenty of luck',
      blocks: [
        'You have few choices at a time, and much is settled by how the cards fall. It is easy to learn, and good practice at adding up.',
        { kind: 'game-link', query: 'game=pyramid', text: 'Play Pyramid' },
      ],
    },
  ],
};

export const compare: GuidePage = {
  title: 'Which game should you choose?',
  label: 'Compare',
  summary: 'Klondike, FreeCell, Spider and Pyramid side by side: what is hidden, and how much is up to you.',
  cover: COVER,
  sections: [cards, luck],
};
