// What a move is good for. Each reason is read from the table just before and after the move.
import { SOON } from '../../../advice/advice.ts';
import { ACE, type Card, rankOf, suitOf } from '../../../cards/card.ts';
import { DRAW } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { cardIn, runStart, type SpiderColumn } from '../position.ts';
import { countIn, DEAL, sourceIn, targetIn } from '../solver/codes.ts';
import { finishesSet, type Played, turnsCard } from './played.ts';

/** In one suit every move builds in suit, so only a run of this length is worth a word beside a new card. */
const LONG_RUN = 5;

function runOf({ faceUp }: SpiderColumn): Card[] {
  return faceUp.slice(runStart(faceUp)).map(cardIn);
}

function movedCard({ before, code }: Played): Card {
  return cardIn(before.columns[sourceIn(code)]!.faceUp.at(-countIn(code))!);
}

function hostOf({ before, code }: Played): Card | undefined {
  const host = before.columns[targetIn(code)]!.faceUp.at(-1);
  return host && cardIn(host);
}

function fillsColumn({ before, code }: Played): boolean {
  return code !== DEAL && before.columns[targetIn(code)]!.faceUp.length === 0;
}

/** The run that the move makes, if it is longer than the one that the cards came from. */
function longerRun({ before, now, code }: Played): Card[] | undefined {
  const run = runOf(now.columns[targetIn(code)]!);
  return run.length > runOf(before.columns[sourceIn(code)]!).length ? run : undefined;
}

function whyTurn(played: Played): Reason {
  const from = sourceIn(played.code);
  const stillHidden = played.now.columns[from]!.faceDown.length;
  if (stillHidden === 0) return { code: 'turns-last', column: from + 1 };
  if (fillsColumn(played)) return { code: 'spends-column' };
  if (stillHidden === 1) return { code: 'leaves-one-hidden' };
  const run = longerRun(played);
  return run && (played.now.rules.suits > 1 || run.length >= LONG_RUN)
    ? { code: 'turns-and-joins', card: movedCard(played) }
    : { code: 'turns-card', column: from + 1 };
}

function whyJoin(played: Played): Reason | undefined {
  const run = longerRun(played);
  if (run === undefined) return undefined;
  const [card, left] = [movedCard(played), played.now.columns[sourceIn(played.code)]!.faceUp.at(-1)];
  if (left && suitOf(cardIn(left)) !== suitOf(card) && rankOf(cardIn(left)) === rankOf(card) + 1) {
    return { code: 'finds-own-suit', card };
  }
  return run.length === 2
    ? { code: 'joins-suit', card: run[1]!, next: run[0]! }
    : { code: 'lengthens-run', card: run[0]!, next: run.at(-1)! };
}

/** What the very next move does with the card that this one uncovers. */
function useAtOnce(played: Played, card: Card, next: Played | undefined): Reason | undefined {
  const from = sourceIn(played.code);
  if (next === undefined || next.move === DRAW || targetIn(next.code) !== from) return undefined;
  if (finishesSet(next)) return { code: 'towards-set', card };
  // It would puzzle to hear that the card just built on can now move.
  if (sourceIn(next.code) === targetIn(played.code) && longerRun(played)) return undefined;
  // A twin would be taken for the card of the same name in the move itself.
  if (movedCard(next) === movedCard(played) || card === hostOf(played)) return undefined;
  return { code: 'makes-host', card, next: movedCard(next) };
}

/** For a move that only clears the way. */
function whyUncover(played: Played, card: Card, ahead: readonly Played[]): Reason {
  const [from, goal] = [sourceIn(played.code), ahead.at(-1)];
  const isUsed = ahead.some(({ code }) => code !== DEAL && [sourceIn(code), targetIn(code)].includes(from));
  if (goal !== undefined && goal.move !== DRAW) {
    if (finishesSet(goal) && ahead.length === 1) return { code: 'towards-set', card: movedCard(goal) };
    const turnsHere = goal.now.columns[from]!.faceDown.length < played.now.columns[from]!.faceDown.length;
    if (turnsHere && ahead.length <= SOON) return { code: 'towards-turning' };
  }
  const freeing: Reason = { code: hostOf(played) === card ? 'frees-twin' : 'frees-card', card };
  if (isUsed) return distantGoal(ahead) ?? freeing;
  if (fillsUntilRow(played, ahead)) return { code: 'fills-for-deal' };
  const tidies = rankOf(card) !== rankOf(movedCard(played)) + 1 && !fillsColumn(played);
  // The row will cover the card before anything is done with it.
  if (goal?.move === DRAW) return { code: tidies ? 'tidies-up' : 'readies-for-deal' };
  const tops = played.before.columns.flatMap(({ faceUp }) => faceUp.slice(-1).map(cardIn));
  if (rankOf(card) > ACE && tops.every((top) => rankOf(top) !== rankOf(card)))
    return { code: 'offers-host', card };
  return tidies ? { code: 'tidies-up' } : freeing;
}

/** Far from its end, a plan looks like idle shuffling unless it says what it is for. */
function distantGoal(ahead: readonly Played[]): Reason | undefined {
  const [goal, moves] = [ahead.at(-1)!, ahead.length + 1];
  if (ahead.length <= SOON || goal.move === DRAW) return undefined;
  if (finishesSet(goal)) return { code: 'plans-set', card: movedCard(goal), moves };
  return turnsCard(goal) ? { code: 'plans-turn', moves } : undefined;
}

/** The cards go to an empty column, and lie there until a row that is dealt soon. */
function fillsUntilRow(played: Played, ahead: readonly Played[]): boolean {
  const staysPut = ahead.every(({ code }) => code === DEAL || sourceIn(code) !== targetIn(played.code));
  return fillsColumn(played) && staysPut && ahead.length <= SOON && ahead.at(-1)?.move === DRAW;
}

function onlyFillsForRow(line: readonly Played[]): boolean {
  return line.at(-1)?.move === DRAW && line.slice(0, -1).every(fillsColumn);
}

/** An empty column is nothing to be glad of if it is only filled again for a row. */
function whyEmpty(played: Played, ahead: readonly Played[]): Reason {
  // Only the solver takes a whole column to an empty one, to change which card a row lays on it.
  if (fillsColumn(played)) return { code: 'makes-room' };
  const from = sourceIn(played.code);
  const refill = ahead.findIndex(({ code }) => code !== DEAL && targetIn(code) === from);
  const joining = refill >= 0 && onlyFillsForRow(ahead.slice(refill)) ? whyJoin(played) : undefined;
  return joining ?? { code: 'empties-column', column: from + 1 };
}

/** `ahead` is the rest of the line, as far as its next advance. */
export function reasonFor(played: Played, ahead: readonly Played[]): Reason {
  const { move, code, now } = played;
  if (move === DRAW) return { code: 'deal-row' };
  if (finishesSet(played)) return { code: 'finishes-set' };
  if (turnsCard(played)) return whyTurn(played);

  const uncovered = now.columns[sourceIn(code)]!.faceUp.at(-1);
  if (uncovered === undefined) return whyEmpty(played, ahead);
  if (onlyFillsForRow([played, ...ahead])) return { code: 'fills-for-deal' };
  const card = cardIn(uncovered);
  return useAtOnce(played, card, ahead[0]) ?? whyJoin(played) ?? whyUncover(played, card, ahead);
}
