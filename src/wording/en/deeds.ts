import type { DeedWords, Mood } from '../deed-words.ts';
import { the } from './cards.ts';

const PRESENT = { turn: 'turn', send: 'send', move: 'move', take: 'take', remove: 'remove', deal: 'deal' };
const PAST = { turn: 'turned', send: 'sent', move: 'moved', take: 'took', remove: 'removed', deal: 'dealt' };

export function deedWords(mood: Mood): DeedWords {
  const { turn, send, move, take, remove, deal } = mood === 'past' ? PAST : PRESENT;
  return {
    name: the,
    nameAgain: () => 'it',
    turn: (times, until) =>
      `${turn} the stock${['', ' twice'][times - 1] ?? ` ${times} times`}${until ? `, to ${the(until)}` : ''}`,
    turnOver: `${turn} the waste over`,
    dealRow: `${deal} a new row`,
    andThen: (first, second) => `${first}, and ${second}`,
    goHome: (card) => `${send} ${card} up`,
    goOnto: (card, host) => `${move} ${card} onto ${host}`,
    goToEmptyColumn: (card, isOnlyOne) => `${move} ${card} to ${isOnlyOne ? 'the' : 'an'} empty column`,
    takeDown: (card, host) => `${take} ${card} down ${host ? `onto ${host}` : 'to an empty column'}`,
    goToCell: (card) => `${move} ${card} to a free cell`,
    goToWaste: (card) => `${move} ${card} to the waste`,
    remove: (cards) => `${remove} ${cards.join(' and ')}`,
  };
}
