import { PYRAMID_SURVEY } from '../../../wording/guide/compare/measured.ts';
import { countText, percentText } from '../../../wording/guide/numbers.ts';
import type { GuidePage, Section } from '../../../wording/guide/page.ts';
import { COVER, SCENES } from './scenes.ts';

const layout: Section = {
  id: 'layout',
  title: 'Laying out the cards',
  blocks: [
    'Shuffle one deck without jokers. Lay down one card, then two that half cover it, then three, and so on until there are seven rows. They all go face up.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.table,
          alt: 'The stock with one card face up beside it (1), a pyramid of seven rows (2) and an empty waste (3). The six of diamonds and seven of spades in the bottom row are marked.',
          caption: 'Here you could start with the six and the seven. Can you see another pair?',
        },
      ],
      key: [
        { lead: 'The stock', text: 'is the 24 cards that are left. Its top card lies face up beside it.' },
        { lead: 'The pyramid', text: 'has 28 cards.' },
        { lead: 'The waste', text: 'starts empty.' },
      ],
    },
  ],
};

const rules: Section = {
  id: 'rules',
  title: 'The rules',
  blocks: [
    'Take away pairs of cards that add up to 13. An ace counts 1, a jack 11 and a queen 12. A king is 13 by himself. You win when the whole pyramid has gone.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.pairs,
          alt: 'The six pairs: ace and queen, two and jack, three and ten, four and nine, five and eight, six and seven. The king lies alone.',
          caption: 'Every way to make 13. Suits do not matter.',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Both cards must be uncovered',
      blocks: [
        'You may use any pyramid card with nothing on it, the face-up card from the stock and the top card of the waste. The last two may also pair with each other.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.bothFree,
              alt: 'The six of spades and seven of hearts are uncovered, and go together.',
              caption: 'Six and seven make 13, and both are free.',
            },
            {
              scene: SCENES.halfCovered,
              alt: 'The four of clubs covers a corner of the seven of hearts, so the seven cannot go with the six of spades.',
              caption: 'The four has to go first.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Three times through the stock',
      blocks: [
        'If you cannot use the face-up card, or would rather wait, put it on the waste and turn the next. When the stock is empty, turn the waste over without shuffling. You get three passes in all.',
        {
          kind: 'note',
          lead: 'Classic Pyramid',
          text: 'is stricter: you get one pass, and all 52 cards must go.',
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
        { lead: 'Take kings at once.', text: 'No other card needs them.' },
        { lead: 'Look for pairs in the pyramid first.', text: 'That takes two cards off it instead of one.' },
        {
          lead: 'Choose the pair that frees the most.',
          text: 'More uncovered cards give you more to choose from.',
        },
        {
          lead: 'Count before you take.',
          text: 'There are only four eights. If a five sits at the very top, save one of them for last.',
        },
      ],
    },
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.freeTheMost,
          alt: 'Two rows of a pyramid. Taking the five of spades with the eight of hearts frees the queen of diamonds and the nine of clubs. With the eight of clubs, only the nine is freed.',
          caption:
            'Pair the five with the red eight, and both the queen and the nine come free. With the black eight, you free only the nine.',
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
    `Of ${countText(PYRAMID_SURVEY.deals, 'en')} deals, ${percent(PYRAMID_SURVEY.pyramid)} could be won with every card known. Under the classic rules it was only ${percent(PYRAMID_SURVEY.classicPyramid)}. So when you get stuck, the cards are often to blame.`,
  ],
};

const screen: Section = {
  id: 'screen',
  title: 'On the screen',
  blocks: [
    'Tap a card and then its partner, or drag one onto the other. A king goes with one tap. Tap the stock when you want the next card.',
    { kind: 'game-link', query: 'game=pyramid', text: 'Play Pyramid' },
    { kind: 'game-link', query: 'game=pyramid&passes=1&clear=all', text: 'Classic Pyramid' },
  ],
};

export const page: GuidePage = {
  title: 'How to play Pyramid solitaire',
  label: 'Pyramid',
  summary: 'Find two cards that add up to 13, and take the pyramid down pair by pair.',
  cover: COVER,
  sections: [layout, rules, advice, chances, screen],
};
