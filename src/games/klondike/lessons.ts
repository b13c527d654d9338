import { ACE, type Card, KING, ORDERED_DECK, rankOf } from '../../cards/card.ts';
import type { ChoiceLesson, GuidedLesson } from '../../engine/lessons.ts';
import { DRAW, type Move, movedCard, targetOf } from '../../engine/move.ts';
import type { Language } from '../../engine/words.ts';
import type { Maxim, ShownRule } from './codes.ts';
import type { Layout } from '../../engine/layout.ts';
import { parseLayoutWord } from '../../formats/layout-word.ts';
import { hiddenCards, type KlondikePosition, placeOf } from './position.ts';
import { type KlondikeRules, PRESETS } from './rules.ts';
import { lessonWords as en } from './wording/lessons-en.ts';
import { lessonWords as nb } from './wording/lessons-nb.ts';

function choice(
  name: Maxim,
  text: string,
  follow: Move[],
  ignore: Move,
  rules: KlondikeRules = PRESETS.classic,
): ChoiceLesson {
  const layout = parseLayoutWord(text, ORDERED_DECK);
  if (!layout.ok) throw new Error(`A lesson's position has the fault ${layout.error.code}`);
  const words = { nb: nb.choices[name], en: en.choices[name] };
  return {
    kind: 'choice',
    start: { kind: 'position', layout: layout.value as Layout },
    rules,
    follow,
    ignore,
    words,
  };
}

const TOUR = ['column', 'foundation', 'stock', 'waste'] as const;

/** Stacked so that each rule comes up early, and every hidden card is turned within 24 moves. */
const FIRST_DECK =
  'AC 8H 2D 4S 6S 9H JH 2C TD 2H 8C 7C 3H 7S KC 6C 3C AH 2S AS 9D 7H JC 8D 9S TS QD 5C ' +
  '6H 5H 9C KS TH TC AD 4D JS 3S 4C 3D QS 7D 4H 5D 5S QH KH 6D 8S KD QC JD';
const FIRST_MOVES =
  'AC-f 2C-f 7S-2 TD-5 d 6H-2 5C-2 JC-7 AS-f 2S-f KC-1 QD-1 9S-1 6C-7 7H-5 AH-f 2H-f 3H-f TS-7 8D-1 8C-6 9D-7 3C-f 7C-1';

export const LESSONS: Record<'first-game', GuidedLesson<KlondikePosition>> & Record<Maxim, ChoiceLesson> = {
  'first-game': {
    kind: 'guided',
    start: { kind: 'deck', deck: FIRST_DECK.split(' ') as Card[] },
    rules: PRESETS.classic,
    follow: FIRST_MOVES.split(' ') as Move[],
    tour: TOUR.map((pile) => ({ pile, saying: { nb: nb.tour[pile], en: en.tour[pile] } })),
    remarkOn,
  },
  'turn-early': choice(
    'turn-early',
    '9C8D7H8S.8H9H.QD.TH.JH-QC.9D-KS.TS.JSJC-TD.JDKHTC-QH.KD9SKC-QS.1',
    ['QH-3'],
    'QD-3',
  ),
  'longest-first': choice(
    'longest-first',
    '6C8D7H9S.7C9C8H9D..KS.JD-QC.KH.JH-KC.QDTC-9H.TDJC-TH.QHTSKDJS8C-QS.1',
    ['QS-3'],
    'QC-3',
  ),
  'king-ready': choice(
    'king-ready',
    '8C6D6HTS.9C9DJD..9H.KC.TC.KDJS-JC.8D7HKSKH-QS.QHJHTD-QC.QD7DTH-8H.1',
    ['d', '9C-f', 'TC-f'],
    '9H-3',
  ),
  'keep-down': choice(
    'keep-down',
    '7CTD5HTS.QHJCQD.TC.8H.KC.JD.8C-KD.QCKSQS-TH.KHJS-7H.6HJH9C-9H.1',
    ['TC-3'],
    'JD-f',
  ),
  'use-stock': {
    ...choice(
      'use-stock',
      '9C5D9HTS..TCKCQD6DKDQH.TD.JD.KS.TH-KH.QS-9D.QCJH-7D.JCJS-8D.2',
      ['d', 'd', 'QD-3'],
      'QH-3',
      PRESETS.drawThree,
    ),
    showsSeenStock: true,
  },
};

/** The rule that the move shows or, once that has come up twice, how far the player has come. */
function remarkOn(
  next: Move,
  moves: readonly Move[],
  positions: readonly KlondikePosition[],
  language: Language,
): string {
  const words = language === 'nb' ? nb : en;
  const rule = ruleShownBy(positions.at(-1)!, next);
  const timesMet = moves.filter((made, index) => ruleShownBy(positions[index]!, made) === rule).length;
  const hidden = hiddenCards(positions.at(-1)!);
  return timesMet >= 2 && hidden > 0 ? words.hiddenLeft(hidden) : words.rules[rule];
}

/** The rule of the game that a legal move is an example of. */
export function ruleShownBy(position: KlondikePosition, move: Move): ShownRule {
  if (move === DRAW) return position.stock.length > 0 ? 'turn' : 'turn-over';
  const card = movedCard(move);
  if (targetOf(move) === 'f') return rankOf(card) === ACE ? 'ace' : 'home';
  if (rankOf(card) === KING) return 'king';
  const place = placeOf(position, card);
  if (place.pile !== 'column') return 'waste';
  return position.columns[place.column]!.faceUp.at(-1) === card ? 'build' : 'run';
}
