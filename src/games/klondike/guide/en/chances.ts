import { percentText } from '../../../../wording/guide/numbers.ts';
import type { Section, Table } from '../../../../wording/guide/page.ts';
import { type Chances, CLASSIC, PLAIN_PLAYERS, STYLES_AT_PLAY } from '../measured.ts';
import { adviceRows, chanceRows, departureRows } from '../rows.ts';
import { PIECES } from './advice.ts';

const percent = (value: number): string => percentText(value, 'en');
const { greedy, advice } = PLAIN_PLAYERS;
const { natural, expert } = STYLES_AT_PLAY;
const PASSES = { 1: 'One', 3: 'Three', unlimited: 'Unlimited' };

function chanceTable(draw: Chances['draw'], caption: string): Table {
  return {
    kind: 'table',
    caption,
    head: ['Passes', 'Take-back', 'Can be won', 'Won without peeking'],
    rows: chanceRows(draw, 'en', ({ passes, takeBack }) => [PASSES[passes], takeBack ? 'Yes' : 'No']),
  };
}

export const chances: Section = {
  id: 'chances',
  title: 'What are the chances?',
  blocks: [
    `Under the classic rules, ${percent(CLASSIC.known)} of deals can be won. Nobody wins that often without peeking, because you have to choose before you know what is hidden. So we measured two things:`,
    {
      kind: 'list',
      items: [
        {
          lead: 'Can be won',
          text: 'is the share of deals that have a solution. A computer program worked it out with every card known, on at least 5,000 deals for each rule set.',
        },
        {
          lead: 'Won without peeking',
          text: 'is how often the program behind the hints won, in at least 1,000 deals. It never undoes a move or sees a hidden card, but it remembers the whole stock and thinks many moves ahead. Expect to win less often yourself.',
        },
      ],
    },
    chanceTable(1, 'Drawing one card'),
    chanceTable(3, 'Drawing three cards'),
    'These are samples. “Can be won” may be off by a little over one percentage point and “Won without peeking” by about three, so small differences say little. Take-back never makes a deal harder. Under the rules of Vegas 1 and Vegas 3, the program played to get as many cards up as it could.',
    {
      kind: 'topic',
      title: 'Does the advice help?',
      blocks: [
        `Yes, above all in draw one. With unlimited passes, a simple program that grabs whatever it can wins ${percent(greedy[1])} of its games. Following the five pieces of advice, it wins ${percent(advice[1])}. In draw three it only goes from ${percent(greedy[3])} to ${percent(advice[3])}.`,
        {
          kind: 'table',
          caption: 'Extra wins in a hundred games',
          head: ['Advice', 'Draw one', 'Draw three'],
          rows: adviceRows(PIECES.map(({ title }) => title)),
        },
        'Each piece was measured by dropping it and keeping the other four, so the figures cannot be added up. They may be off by about one win. The last piece does not pay in draw three if you think only one card ahead, as this program does.',
      ],
    },
    {
      kind: 'topic',
      title: 'When does it pay to break the advice?',
      blocks: [
        'The hints mostly follow the advice, but not always. They look several moves ahead, and wait when another move gives more.',
        {
          kind: 'table',
          caption: 'How often the hints do otherwise',
          head: ['The hint', 'Draw one', 'Draw three'],
          rows: departureRows(
            [
              'Turns the stock though a hidden card could be turned',
              'Leaves a card that fits in the stock',
              'Takes a shorter column first',
            ],
            'en',
          ),
        },
        `Learning the whole stock before you begin buys little. The expert style does so and wins ${percent(expert.won[1])} in draw one, against ${percent(natural.won[1])} for the natural style. But it takes about ${Math.round(expert.moves[1])} moves over a win, against ${Math.round(natural.moves[1])}. In draw three they win ${percent(expert.won[3])} and ${percent(natural.won[3])}. All of this was measured on 2,000 deals.`,
      ],
    },
  ],
};
