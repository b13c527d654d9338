import type { DeedWords, Mood } from '../deed-words.ts';
import { cardName, countWord, theRank } from './cards.ts';

const VERBS = {
  order: { turn: 'snu', lay: 'legg', move: 'flytt', fetch: 'hent', take: 'ta', deal: 'del' },
  infinitive: { turn: 'snu', lay: 'legge', move: 'flytte', fetch: 'hente', take: 'ta', deal: 'dele' },
  past: { turn: 'snudde', lay: 'la', move: 'flyttet', fetch: 'hentet', take: 'tok', deal: 'delte' },
};

const timesText = (times: number): string => `${countWord(times)} ganger`;

export function deedWords(mood: Mood): DeedWords {
  const { turn, lay, move, fetch, take, deal } = VERBS[mood];
  return {
    name: cardName,
    nameAgain: theRank,
    turn: (times, until) =>
      until
        ? `${turn} ${timesText(times)}, til ${cardName(until)} kommer fram`
        : `${turn} fra trekkbunken${times === 1 ? '' : ` ${timesText(times)}`}`,
    turnOver: `${turn} avleggsbunken`,
    dealRow: `${deal} ut en ny rad`,
    andThen: (first, second) => `${first}, og ${second}`,
    goHome: (card) => `${lay} opp ${card}`,
    goOnto: (card, host) => `${lay} ${card} på ${host}`,
    goToEmptyColumn: (card, isOnlyOne) =>
      `${move} ${card} til ${isOnlyOne ? 'den tomme kolonnen' : 'en tom kolonne'}`,
    takeDown: (card, host) => `${fetch} ${card} ned ${host ? `på ${host}` : 'til en tom kolonne'}`,
    goToCell: (card) => `${lay} ${card} på en friplass`,
    goToWaste: (card) => `${lay} ${card} på avleggsbunken`,
    remove: (cards) => `${take} bort ${cards.join(' og ')}`,
  };
}
