import type { GameLink, Section, Topic } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

const lesson = (name: string, text: string): GameLink => ({
  kind: 'game-link',
  query: `lesson=${name}`,
  text,
});

export const PIECES: readonly Topic[] = [
  {
    kind: 'topic',
    title: '1. Turn hidden cards early',
    blocks: [
      'The columns start with 21 hidden cards, and every one of them has to come out. Given a choice between a card from a column and one from the waste, play the one that lets you turn something.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.turnEarly,
            alt: 'The six of diamonds on the waste and the six of hearts on three hidden cards both fit the seven of spades.',
            caption:
              'The six on the waste fits, and so does the one in the column. Follow the yellow arrow, not the dotted one, and you get to turn a card.',
          },
        ],
      },
      lesson('turn-early', 'Practise turning early'),
    ],
  },
  {
    kind: 'topic',
    title: '2. Start with the longest columns',
    blocks: [
      'It takes a while to dig to the bottom of a long column. So when two moves would each turn a card, choose the column that hides the most.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.longestFirst,
            alt: 'The nine of clubs lies on one hidden card and the nine of spades on five. Both fit the ten of hearts.',
            caption: 'Move the nine of spades. It blocks five cards, and the nine of clubs only one.',
          },
        ],
      },
      lesson('longest-first', 'Practise long columns'),
    ],
  },
  {
    kind: 'topic',
    title: '3. Have a king ready before you empty a column',
    blocks: [
      'Without a king, an empty column does nothing for you. Leave its last card where it is for now: at least you can build on that.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.kingReady,
            alt: 'The five of diamonds, alone in its column, moves to the six of clubs. The king of spades waits on four hidden cards.',
            caption:
              'Now is the time to move the five. The king takes its place, and you turn the card under him.',
          },
        ],
      },
      lesson('king-ready', 'Practise empty columns'),
    ],
  },
  {
    kind: 'topic',
    title: '4. Keep back cards that you may need',
    blocks: [
      'Once a card is on its foundation, the columns cannot build on it. Before you send up a red five, have a look for the black fours.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.keepDown,
            alt: 'The five of hearts could go to its foundation, but the four of spades, on three hidden cards, needs it.',
            caption:
              'Put the five on the foundation to the right, and the four of spades is stranded. Move the four instead.',
          },
        ],
      },
      lesson('keep-down', 'Practise holding back'),
    ],
  },
  {
    kind: 'topic',
    title: '5. Use the stock with care',
    blocks: [
      'You need not play a card just because it fits. Take it when it gets you somewhere. In draw three, each card you take shifts all those after it, so different cards land on top in the next pass.',
      {
        kind: 'figure',
        panels: [
          {
            scene: SCENES.stockAsItIs,
            alt: 'Nine cards turned in threes. The six of spades, eight of diamonds and queen of clubs land on top. The ace of spades is at the bottom of the last three.',
            caption: 'The ace is under two other cards. But play the six of spades now …',
          },
          {
            scene: SCENES.stockShifted,
            alt: 'The same cards without the six of spades. Now the jack of diamonds, ace of spades and queen of clubs land on top.',
            caption: '… and in the next pass the ace lands on top.',
          },
        ],
      },
      lesson('use-stock', 'Practise using the stock'),
    ],
  },
];

export const advice: Section = {
  id: 'advice',
  title: 'Five pieces of advice',
  blocks: [
    {
      kind: 'note',
      lead: 'Make it a habit:',
      text: 'Aces and twos first. Next, any move that uncovers a hidden card. The stock comes last.',
    },
    ...PIECES,
  ],
};

export const mistakes: Section = {
  id: 'mistakes',
  title: 'Common mistakes',
  blocks: [
    {
      kind: 'list',
      items: [
        {
          lead: 'Playing every ace and two on sight.',
          text: 'From a column that is quite safe. But in draw three, taking one from the waste shifts the rest, and may bury a card that you need.',
        },
        {
          lead: 'Forgetting to turn.',
          text: 'On screen, the cards turn themselves. With a real deck, glance along the columns before you reach for the stock.',
        },
        {
          lead: 'Moving the first king you see.',
          text: 'Empty columns are scarce. Ask whether the move turns a card, and whether you have a queen to put on him.',
        },
        {
          lead: 'Turning too fast.',
          text: 'See whether the card can help you before you turn again. You need not remember the whole stock.',
        },
      ],
    },
  ],
};
