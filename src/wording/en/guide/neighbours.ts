// For the games in which a card goes onto the waste if it is one rank above or below.
import { NEIGHBOUR_SCENES } from '../../guide/neighbours.ts';
import type { Figure, Point, Topic } from '../../guide/page.ts';

export const WHAT_FITS: Figure = {
  kind: 'figure',
  showsVerdicts: true,
  panels: [
    {
      scene: NEIGHBOUR_SCENES.oneHigher,
      alt: 'The eight of clubs goes onto the seven of spades on the waste.',
      caption: 'An eight or a six fits on a seven.',
    },
    {
      scene: NEIGHBOUR_SCENES.sameRank,
      alt: 'The seven of hearts cannot go onto the seven of spades.',
      caption: 'Another seven does not.',
    },
  ],
};

export const RUNS: Topic = {
  kind: 'topic',
  title: 'Take many in a row',
  blocks: [
    'The card you have just played decides what fits next. Keep going for as long as you can, up or down as you please.',
    {
      kind: 'figure',
      panels: [
        {
          scene: NEIGHBOUR_SCENES.run,
          alt: 'Six cards in the order they were played: seven, eight, nine, eight, seven and six.',
          caption: 'Up to the nine and down again: a run of five cards on the seven.',
        },
      ],
    },
    'When nothing fits, or you would rather save a card, turn one from the stock onto the waste. You go through the stock only once. When it is empty and nothing fits, the game is over.',
  ],
};

export const RUN_POINTS: Point = {
  lead: 'Long runs pay best.',
  text: 'The first card scores 1 point, the second 2, the third 3, and so on. When you turn the stock, you start from 1 again.',
};

export const TAPPING =
  'Tap a card that fits, and it goes to the waste. Tap the stock to turn a new one. The game keeps the score for you.';
