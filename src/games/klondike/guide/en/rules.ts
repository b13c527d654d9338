import type { Section } from '../../../../wording/guide/page.ts';
import { SCENES } from '../scenes.ts';

export const rules: Section = {
  id: 'rules',
  title: 'The rules',
  blocks: [
    'The aim is to sort hearts, diamonds, spades and clubs onto a foundation each, in order. Get all 52 cards there and you have won.',
    {
      kind: 'figure',
      panels: [
        {
          scene: SCENES.ranks,
          alt: 'All the hearts in order: ace, two to ten, jack, queen and king.',
          caption: 'The ace (A) is lowest. After the ten come the jack (J), the queen (Q) and the king (K).',
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Foundations count up',
      blocks: [
        'Each foundation starts with an ace. The ace of hearts takes the two of hearts, then the three, and so on to the king. Cards go up one at a time, and only when nothing lies on them.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.nextInSuit,
              alt: 'The three of hearts moves to the foundation that shows the two of hearts.',
              caption: 'On a foundation, the three follows the two.',
            },
            {
              scene: SCENES.otherSuit,
              alt: 'The three of diamonds cannot move to the foundation that shows the two of hearts.',
              caption: 'Diamonds have a foundation of their own.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Columns count down',
      blocks: [
        'In the columns, red and black take turns, and each card must be one lower than the card you put it on.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.redOnBlack,
              alt: 'The six of hearts moves to the seven of spades.',
              caption: 'A red six on a black seven.',
            },
            {
              scene: SCENES.blackOnBlack,
              alt: 'The six of clubs cannot move to the seven of spades.',
              caption: 'Both are black.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Several cards can move together',
      blocks: [
        'You may pick up any face-up card in a column, but the cards on top of it must come too. Such a group is called a run. When you uncover a hidden card, turn it over straight away.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.wholeRun,
              alt: 'The nine of diamonds, eight of clubs and seven of hearts move together to the ten of spades.',
              caption: 'The nine fits the ten, and the others come along.',
            },
            {
              scene: SCENES.skippedRank,
              alt: 'The eight of diamonds, seven of clubs and six of hearts cannot move to the ten of spades.',
              caption: 'A nine is missing.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'Empty columns are for kings',
      blocks: [
        'Once a column is empty, nobody but a king may move in. He can come alone or bring a run with him.',
        {
          kind: 'figure',
          showsVerdicts: true,
          panels: [
            {
              scene: SCENES.kingToSpace,
              alt: 'The king of hearts moves to an empty column.',
              caption: 'The king takes the free place.',
            },
            {
              scene: SCENES.queenToSpace,
              alt: 'The queen of spades cannot move to an empty column.',
              caption: 'The queen must wait for a red king.',
            },
          ],
        },
      ],
    },
    {
      kind: 'topic',
      title: 'New cards come from the stock',
      blocks: [
        'Turn one card from the stock onto the waste. If it fits a column or a foundation you may play it, and the card under it is free again. If not, turn another.',
        'When the stock runs out, flip the whole waste over, without shuffling, and start again. One trip through the stock is called a pass, and you may take as many as you like.',
      ],
    },
    {
      kind: 'topic',
      title: 'When is it over?',
      blocks: [
        'Either you win or you get stuck. You are stuck when, however you move, you can neither turn a hidden card nor get more cards up than you have had before. Then it is time to shuffle and try again.',
      ],
    },
  ],
};
