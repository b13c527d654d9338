import type { Section } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

export const variants: Section = {
  id: 'variants',
  title: 'Variants',
  blocks: [
    'The rules above are what the game calls “Classic”. You can change them to make things easier or harder, but make up your mind before you deal. In the game, the rules are under “New game”.',
    {
      kind: 'topic',
      title: 'Draw three',
      blocks: [
        'Take three cards from the stock and turn them over together, so that the third lands on top. You can see all three but may only play the top one. Once it has gone, the next is free. If the stock is down to one or two cards, turn those.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.topOfThree,
              alt: 'The nine of clubs, four of diamonds and seven of spades have been turned. The seven is on top and moves to the eight of hearts.',
              caption: 'The seven is on top.',
            },
            {
              scene: SCENES.middleOfThree,
              alt: 'The same three cards. The four of diamonds is in the middle and cannot move to the five of clubs.',
              caption: 'The four fits, but the seven is in the way.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Other rules you can change',
      blocks: [
        {
          kind: 'list',
          items: [
            { lead: 'Fewer passes.', text: 'You may go through the stock three times, or only once.' },
            {
              lead: 'Take-back.',
              text: 'The top card of a foundation may return to a column where it fits.',
            },
            {
              lead: 'Open cards.',
              text: 'You get to see the hidden cards and the whole stock. The moves are the same as ever, but now you can plan right to the end.',
            },
          ],
        },
      ],
    },
    {
      kind: 'table',
      caption: 'Ready-made rule sets in the game',
      head: ['Name', 'Rules'],
      rows: [
        ['Classic', 'Draw one, as many passes as you like.'],
        ['Draw three', 'Draw three, as many passes as you like.'],
        ['Windows', 'Like Draw three, with take-back and timed standard scoring.'],
        ['Vegas 1', 'Draw one, one pass, take-back and Vegas scoring.'],
        ['Vegas 3', 'Draw three, three passes, take-back and Vegas scoring.'],
        ['Thoughtful', 'Like Draw three, with take-back and open cards.'],
      ],
    },
    {
      kind: 'topic',
      title: 'Scoring',
      blocks: [
        'There is no need to keep score, but there are two ways to do it. In Vegas you start at −52 and earn 5 for each card on the foundations. Eleven cards put you ahead, and a win ends at 208. These are only points, never money.',
        'Standard scoring is that of Windows XP. You start at zero and can never fall below it.',
      ],
    },
    {
      kind: 'table',
      caption: 'Standard scoring',
      head: ['What happens', 'Points'],
      rows: [
        ['A card goes to a foundation', '+10'],
        ['A card goes from the waste to a column', '+5'],
        ['A hidden card is turned', '+5'],
        ['A card is taken back', '−15'],
        ['A new pass in draw one', '−100'],
        ['A new pass in draw three, from the fifth on', '−20'],
        ['Timed: every ten seconds, and every undo', '−2'],
        ['Timed: a bonus for winning, for example in ten minutes', '+1,155'],
      ],
    },
  ],
};
