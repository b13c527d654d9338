import { type Card, isRed, rankOf } from '../../../cards/card.ts';
import type { Saying } from '../../../engine/lessons.ts';
import type { PuzzleWords } from '../../../engine/puzzles.ts';
import { kindName, the } from '../../../wording/en/cards.ts';
import { capitalised } from '../../../wording/text.ts';
import type { Absence, Blockage } from '../puzzles/blockage.ts';
import { names } from './names.ts';

const { 'first-game': _first, ...lessons } = names.en.lessons!;

/** What follows "is" or "are". */
const FATES: Record<Absence['why'], string> = {
  home: 'already up',
  'out-of-reach': 'out of reach',
  'no-place': 'left without a place',
  taken: 'taken',
  beneath: 'under it',
  buried: 'buried',
};

const fateOf = ({ card, why }: Absence): string => `${the(card)} is ${FATES[why]}`;

function whyNoPlace(card: Card, [one, other]: readonly Absence[]): string {
  if (one === undefined || other === undefined) return 'No column will come free.';
  const where = one.why === other.why ? `both are ${FATES[one.why]}` : `${fateOf(one)} and ${fateOf(other)}`;
  return `It needs ${kindName(rankOf(card) + 1, !isRed(card))}, but ${where}.`;
}

function whyNotHome(card: Card, awaited: Absence): string {
  if (awaited.why !== 'taken') return `It cannot go up: ${fateOf(awaited)}.`;
  return `It cannot go up: ${the(awaited.by)} blocks ${awaited.card === card ? 'it' : the(awaited.card)}.`;
}

function explain(blockage: Blockage): Saying {
  const { card } = blockage;
  switch (blockage.code) {
    case 'stays':
      return {
        lead: `Now ${the(card)} is stuck.`,
        more: `${whyNoPlace(card, blockage.hosts)} ${whyNotHome(card, blockage.awaited)}`,
      };
    case 'never-comes-up':
      return {
        lead: `Now you cannot reach ${the(card)}.`,
        more: 'However you play, it never lands on top when you turn the stock.',
      };
    case 'one-or-other':
      return {
        lead: 'Now one of two cards has to stay.',
        more: `${capitalised(the(card))} and ${the(blockage.other)} each cover a hidden card. You can move either, but never both.`,
      };
  }
}

export const puzzleWords: PuzzleWords = {
  themes: {
    ...lessons,
    'king-without-plan': 'The right king',
    'low-from-waste': 'Aces that should wait',
    'passed-card': 'Do not turn past it',
    'look-ahead': 'Think ahead',
  },
  explain,
};
