import { cardRows, COVER } from '../../guide/compare/cards.ts';
import { chanceRows } from '../../guide/compare/chances.ts';
import { FREECELL, PYRAMID_DEALS, PYRAMID_SURVEY, SPIDER_DEALS } from '../../guide/compare/measured.ts';
import { countText, percentText } from '../../guide/numbers.ts';
import type { GuidePage, Section } from '../../guide/page.ts';

const cards: Section = {
  id: 'cards',
  title: 'The cards',
  blocks: [
    'The more cards are hidden, the more often you must choose without knowing what comes next. The count includes the stock.',
    {
      kind: 'table',
      caption: 'After the deal',
      head: ['Game', 'Decks', 'Hidden cards'],
      rows: cardRows('en', 'of'),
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

const chances: Section = {
  id: 'chances',
  title: 'What are the chances?',
  blocks: [
    '“Can be won” is the share of deals that a computer program solved with every card known. “Won by the hints” is how often following the hints won, with no peeking and no undo. You may do better or worse than they do.',
    {
      kind: 'table',
      caption: 'The measured chance of winning',
      head: ['Game', 'Can be won', 'Won by the hints'],
      rows: chanceRows('en', {
        nearlyAll: 'Nearly all',
        atLeast: 'At least',
      }),
    },
    {
      kind: 'list',
      items: [
        { lead: 'Klondike', text: 'is measured under the classic rules: draw one, with unlimited passes.' },
        {
          lead: 'In FreeCell,',
          text: `${countText(FREECELL.won, 'en')} of ${countText(FREECELL.deals, 'en')} deals can be won. The hints see everything, just as you do, and found a win in all ${FREECELL.hintedDeals} that we tried.`,
        },
        {
          lead: 'Spider',
          text: `is measured on ${SPIDER_DEALS} deals each in one, two and four suits. In one and two, all were solved. In four the figure is only a lower bound, because a deal that the program gave up on may still have a solution.`,
        },
        {
          lead: 'Pyramid',
          text: `is measured on ${PYRAMID_DEALS} deals. For “Can be won” we also have surer figures, from ${countText(PYRAMID_SURVEY.deals, 'en')} deals: ${percentText(PYRAMID_SURVEY.pyramid, 'en')}, and ${percentText(PYRAMID_SURVEY.classicPyramid, 'en')} under the classic rules.`,
        },
      ],
    },
    'These are samples. For Spider and Pyramid they may be off by about seven percentage points, so small differences say little.',
  ],
};

export const compare: GuidePage = {
  title: 'Which game should you choose?',
  label: 'Compare',
  summary:
    'Klondike, FreeCell, Spider and Pyramid side by side: what is hidden, how much is up to you, and how often each is won.',
  cover: COVER,
  sections: [cards, luck, chances],
};
