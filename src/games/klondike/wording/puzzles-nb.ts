import { type Card, isRed, rankOf } from '../../../cards/card.ts';
import type { Saying } from '../../../engine/lessons.ts';
import { cardName, kindName, subject } from '../../../wording/nb/cards.ts';
import type { Absence, Blockage } from '../puzzles/blockage.ts';
import { names } from './names.ts';
import type { puzzleWords as english } from './puzzles-en.ts';

const { 'first-game': _first, ...lessons } = names.nb.lessons!;

/** What is said of one card, and of two. */
const FATES: Record<Absence['why'], readonly [string, string]> = {
  home: ['er lagt opp', 'begge er lagt opp'],
  'out-of-reach': ['kommer aldri fram', 'ingen av dem kommer fram i bunken'],
  'no-place': ['får ingen plass', 'ingen av dem får plass på bordet'],
  taken: ['er opptatt', 'begge er opptatt'],
  beneath: ['ligger under den', 'begge ligger under den'],
  buried: ['sitter fast', 'begge sitter fast'],
};

const fateOf = ({ card, why }: Absence): string => `${cardName(card)} ${FATES[why][0]}`;

function whyNoPlace(card: Card, [one, other]: readonly Absence[]): string {
  if (one === undefined || other === undefined) return 'Ingen kolonne blir ledig.';
  const where = one.why === other.why ? FATES[one.why][1] : `${fateOf(one)} og ${fateOf(other)}`;
  return `Den trenger ${kindName(rankOf(card) + 1, !isRed(card))}, men ${where}.`;
}

function whyNotHome(card: Card, awaited: Absence): string {
  if (awaited.why !== 'taken')
    return `Den kan ikke legges opp før ${cardName(awaited.card)}, som ${FATES[awaited.why][0]}.`;
  if (awaited.card === card) return `Den kan ikke legges opp med ${cardName(awaited.by)} oppå.`;
  return `Den kan ikke legges opp før ${cardName(awaited.card)}, som ligger under ${cardName(awaited.by)}.`;
}

function explain(blockage: Blockage): Saying {
  const { card } = blockage;
  switch (blockage.code) {
    case 'stays':
      return {
        lead: `Nå sitter ${cardName(card)} fast.`,
        more: `${whyNoPlace(card, blockage.hosts)} ${whyNotHome(card, blockage.awaited)}`,
      };
    case 'never-comes-up':
      return {
        lead: `Nå får du aldri tak i ${cardName(card)}.`,
        more: 'Uansett hvordan du spiller, havner ikke det kortet øverst når du snur.',
      };
    case 'one-or-other':
      return {
        lead: 'Nå må ett av to kort bli liggende.',
        more: `${subject(card)} og ${cardName(blockage.other)} dekker hvert sitt skjulte kort. Du kan få flyttet det ene, men aldri begge.`,
      };
  }
}

export const puzzleWords: typeof english = {
  themes: {
    ...lessons,
    'king-without-plan': 'Riktig konge',
    'low-from-waste': 'Ess som bør vente',
    'passed-card': 'Ikke snu forbi',
    'look-ahead': 'Tenk framover',
  },
  explain,
};
