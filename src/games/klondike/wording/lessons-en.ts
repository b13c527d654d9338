import { counted } from '../../../wording/en/cards.ts';
import type { Maxim, ShownRule } from '../codes.ts';

export const lessonWords = {
  tour: {
    column: {
      lead: 'These are the seven columns.',
      more: 'Most of their cards are hidden. You are going to turn them all.',
    },
    foundation: {
      lead: 'These are the four foundations.',
      more: 'Get every card up here, from ace to king, and you have won.',
    },
    stock: { lead: 'This is the stock.', more: 'Tap it when you want a new card.' },
    waste: {
      lead: 'This is the waste.',
      more: 'The new card lands here. You may always use the one on top.',
    },
  },
  rules: {
    ace: 'An ace starts a foundation. Tap the card with the yellow ring.',
    home: 'The foundations go upwards in one suit: ace, two, three …',
    build: 'In the columns you count down, and red and black take turns. Tap the card, or drag it.',
    turn: 'When there is nothing good to move, take a new card.',
    'turn-over': 'When the stock is empty, tap its place to get the cards back.',
    waste: 'The top card of the waste can go on a column.',
    run: 'The cards that lie on it come along.',
    king: 'Only a king may go in an empty column.',
  } satisfies Record<ShownRule, string>,
  hiddenLeft: (cards: number): string => `Only ${counted(cards, 'hidden card', 'hidden cards')} left!`,
  choices: {
    'turn-early': {
      task: 'Both red queens fit on the king of spades, but there is room for only one. Which do you choose?',
      praise: 'The queen of hearts lay on hidden cards. The one in the waste comes round again.',
      regret:
        'The queen from the waste turned nothing, and now the queen of hearts is stuck on three hidden cards.',
    },
    'longest-first': {
      task: 'Both black queens can go on the king of hearts, and both turn a card. Which do you move?',
      praise: 'The queen of spades was in the way of five cards, the other of only one.',
      regret: 'You turned one card, but the five under the queen of spades stay hidden for good.',
    },
    'king-ready': {
      task: 'The nine of hearts fits on the ten of clubs. But does any king need its column? If not, see what the stock holds.',
      praise: 'You left the ten of clubs free, so it could go up.',
      regret: 'No king needed the empty column, and now the nine is in the way of the ten of clubs.',
    },
    'keep-down': {
      task: 'The jack of diamonds can go up. Is there a card that needs him first?',
      praise: 'The ten lies on the jack, and now the nine of hearts can move.',
      regret: 'With the jack gone, the ten of clubs has nowhere to lie, and neither has the nine of hearts.',
    },
    'use-stock': {
      task: 'Here you turn three at a time. The small cards show the stock in order. You need the six of diamonds, which never lands on top. Turn to the queen of diamonds, and take it.',
      praise: 'The cards behind her have moved one place. On the next pass the six of diamonds comes up.',
      regret:
        'The queen of hearts was the last card, so nothing shifted. The six of diamonds never comes up.',
    },
  } satisfies Record<Maxim, Record<'task' | 'praise' | 'regret', string>>,
};
