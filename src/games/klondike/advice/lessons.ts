import type { Maxim } from '../../../advice/findings.ts';
import { ACE, type Card, KING, rankOf } from '../../../cards/card.ts';
import { parseLayoutText } from '../../../formats/layout-text.ts';
import type { Start } from '../../line.ts';
import { DRAW, type Move, movedCard, targetOf } from '../../move.ts';
import { type KlondikePosition, placeOf } from '../position.ts';
import { type KlondikeRules, PRESETS } from '../rules.ts';

interface Lesson {
  readonly start: Start;
  readonly rules: KlondikeRules;
  /** The moves that the lesson is after. The last of them shows that it has been understood. */
  readonly follow: readonly Move[];
}

/** The tempting move that goes against the advice, and loses. */
type MaximLesson = Lesson & { readonly ignore: Move };

function maximLesson(
  text: string,
  follow: Move[],
  ignore: Move,
  rules: KlondikeRules = PRESETS.classic,
): MaximLesson {
  const layout = parseLayoutText(text, rules);
  if (!layout.ok) throw new Error(`A lesson's position has the fault ${layout.error.code}`);
  return { start: { kind: 'position', layout: layout.value }, rules, follow, ignore };
}

/** Stacked so that each rule comes up early, and every hidden card is turned within 24 moves. */
const FIRST_DECK =
  'AC 8H 2D 4S 6S 9H JH 2C TD 2H 8C 7C 3H 7S KC 6C 3C AH 2S AS 9D 7H JC 8D 9S TS QD 5C ' +
  '6H 5H 9C KS TH TC AD 4D JS 3S 4C 3D QS 7D 4H 5D 5S QH KH 6D 8S KD QC JD';
const FIRST_MOVES =
  'AC-f 2C-f 7S-2 TD-5 d 6H-2 5C-2 JC-7 AS-f 2S-f KC-1 QD-1 9S-1 6C-7 7H-5 AH-f 2H-f 3H-f TS-7 8D-1 8C-6 9D-7 3C-f 7C-1';

/** A lesson counts as done when a stored game with its start is won, so a start should not change. */
export const LESSONS: Record<'first-game', Lesson> & Record<Maxim, MaximLesson> = {
  'first-game': {
    start: { kind: 'deck', deck: FIRST_DECK.split(' ') as Card[] },
    rules: PRESETS.classic,
    follow: FIRST_MOVES.split(' ') as Move[],
  },
  'turn-early': maximLesson(
    '9C8D7H8S.8H9H.QD.TH.JH-QC.9D-KS.TS.JSJC-TD.JDKHTC-QH.KD9SKC-QS.1',
    ['QH-3'],
    'QD-3',
  ),
  'longest-first': maximLesson(
    '6C8D7H9S.7C9C8H9D..KS.JD-QC.KH.JH-KC.QDTC-9H.TDJC-TH.QHTSKDJS8C-QS.1',
    ['QS-3'],
    'QC-3',
  ),
  'king-ready': maximLesson(
    '8C6D6HTS.9C9DJD..9H.KC.TC.KDJS-JC.8D7HKSKH-QS.QHJHTD-QC.QD7DTH-8H.1',
    ['d', '9C-f', 'TC-f'],
    '9H-3',
  ),
  'keep-down': maximLesson(
    '7CTD5HTS.QHJCQD.TC.8H.KC.JD.8C-KD.QCKSQS-TH.KHJS-7H.6HJH9C-9H.1',
    ['TC-3'],
    'JD-f',
  ),
  'use-stock': maximLesson(
    '9C5D9HTS..TCKCQD6DKDQH.TD.JD.KS.TH-KH.QS-9D.QCJH-7D.JCJS-8D.2',
    ['d', 'd', 'QD-3'],
    'QH-3',
    PRESETS.drawThree,
  ),
};

/** `followed` lasts for one move, since what can be said of it is about the table just then. */
export type LessonStage = 'asked' | 'followed' | 'playing-out' | 'ignored' | 'own-way';

/** Whichever of the advised move and the tempting one came first decides it. */
export function stageOf({ follow, ignore }: MaximLesson, moves: readonly Move[]): LessonStage {
  const deciding = moves.findIndex((move) => move === ignore || move === follow.at(-1));
  if (deciding < 0)
    return moves.every((move) => move === DRAW || follow.includes(move)) ? 'asked' : 'own-way';
  if (moves[deciding] === ignore) return 'ignored';
  return deciding === moves.length - 1 ? 'followed' : 'playing-out';
}

export type ShownRule = 'turn' | 'turn-over' | 'ace' | 'home' | 'king' | 'waste' | 'run' | 'build';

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
