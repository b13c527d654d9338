import { cardRows, COVER } from '../../guide/compare/cards.ts';
import { chanceRows } from '../../guide/compare/chances.ts';
import {
  FREECELL,
  KIT_DEALS,
  PYRAMID_DEALS,
  PYRAMID_SURVEY,
  SPIDER_DEALS,
} from '../../guide/compare/measured.ts';
import { countText, percentText } from '../../guide/numbers.ts';
import type { GuidePage, Section } from '../../guide/page.ts';

const choose: Section = {
  id: 'choose',
  title: 'What do you feel like?',
  blocks: [
    {
      kind: 'list',
      items: [
        { lead: 'Only a few minutes?', text: 'Golf, TriPeaks and Aces Up are soon over.' },
        {
          lead: 'Plenty of time?',
          text: 'Allow 10 to 20 minutes for Klondike. Spider has twice as many cards to keep track of.',
        },
        {
          lead: 'For a child?',
          text: 'Start with TriPeaks. It only takes counting one up or one down, and it is often won. Pyramid suits anyone who can add up to 13.',
        },
        {
          lead: 'Fond of a puzzle?',
          text: 'Choose FreeCell, where nothing is hidden, or Yukon if you want something like Klondike.',
        },
        {
          lead: 'Keen to win?',
          text: 'Nearly every deal can be won in TriPeaks, FreeCell with four cells and Spider in one suit.',
        },
        {
          lead: 'With real cards?',
          text: 'Aces Up fits on a small table and is laid out in a moment. One deck is enough for every game but Spider.',
        },
      ],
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
    {
      kind: 'topic',
      title: 'TriPeaks: luck and a sharp eye',
      blocks: [
        'You cannot know what the peaks hide, but you can choose the cards that free the most. Now and then a long run opens up.',
        { kind: 'game-link', query: 'game=tripeaks', text: 'Play TriPeaks' },
      ],
    },
    {
      kind: 'topic',
      title: 'Golf: planning and plenty of luck',
      blocks: [
        'You see every card in the columns, and can plan long runs. But the stock is small, and it usually runs out too soon.',
        { kind: 'game-link', query: 'game=golf', text: 'Play Golf' },
      ],
    },
    {
      kind: 'topic',
      title: 'Aces Up: mostly luck',
      blocks: [
        'Your main choice is what to move to an empty column. It is learnt in a minute, but seldom won.',
        { kind: 'game-link', query: 'game=aces-up', text: 'Play Aces Up' },
      ],
    },
    {
      kind: 'topic',
      title: 'Yukon: plenty of skill',
      blocks: [
        'More than half the cards are face up from the start, and no stock comes to your rescue. You need to think several moves ahead.',
        { kind: 'game-link', query: 'game=yukon', text: 'Play Yukon' },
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
          lead: 'In FreeCell with four cells,',
          text: `${countText(FREECELL.won, 'en')} of ${countText(FREECELL.deals, 'en')} deals can be won. The hints see everything, just as you do, and found a win in all ${FREECELL.hintedDeals} that we tried.`,
        },
        {
          lead: 'Spider',
          text: `is measured on ${SPIDER_DEALS.known} deals each in one, two and four suits, and its hints on ${SPIDER_DEALS.hinted}. All were solved, but a rare deal can still be impossible.`,
        },
        {
          lead: 'Pyramid',
          text: `is measured on ${PYRAMID_DEALS} deals. For “Can be won” we also have surer figures, from ${countText(PYRAMID_SURVEY.deals, 'en')} deals: ${percentText(PYRAMID_SURVEY.pyramid, 'en')}, and ${percentText(PYRAMID_SURVEY.classicPyramid, 'en')} under the classic rules.`,
        },
        {
          lead: 'TriPeaks, Golf, Aces Up and Yukon',
          text: `are measured on ${countText(KIT_DEALS, 'en')} deals each. For Yukon, “Can be won” is only a lower bound, because a deal that the program gave up on may still have a solution.`,
        },
      ],
    },
    'These are samples. For Spider and Pyramid they may be off by about seven percentage points, and for the last four games by about three, so small differences say little.',
  ],
};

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

export const compare: GuidePage = {
  title: 'Which game should you choose?',
  label: 'Compare',
  summary:
    'Eight games side by side: which suits the moment, how much is up to you, and how often each is won.',
  cover: COVER,
  sections: [choose, luck, chances, cards],
};
