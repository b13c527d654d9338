import type { Plan } from '../../../advice/advice.ts';
import type { Card } from '../../../cards/card.ts';
import { DRAW, type Move } from '../../../engine/move.ts';
import type { Reason } from '../codes.ts';
import { cardIn, isWon, runStart, type SpiderPosition } from '../position.ts';
import { countIn, sourceIn, targetIn } from '../solver/codes.ts';
import { after, codeOf } from '../solver/line.ts';

interface Played {
  readonly move: Move;
  readonly before: SpiderPosition;
  readonly now: SpiderPosition;
}

function hiddenCards({ columns }: SpiderPosition): number {
  return columns.reduce((count, { faceDown }) => count + faceDown.length, 0);
}

function turnsCard({ before, now }: Played): boolean {
  return hiddenCards(now) < hiddenCards(before);
}

function finishesSet({ before, now }: Played): boolean {
  return now.finished.length > before.finished.length;
}

/** None of these can be undone by later moves. */
function advances(played: Played): boolean {
  return played.move === DRAW || turnsCard(played) || finishesSet(played);
}

/** `ahead` is the rest of the line, as far as its next advance. */
function reasonFor(played: Played, ahead: readonly Played[], isWin: boolean): Reason {
  const { move, before, now } = played;
  if (move === DRAW) return { code: isWin ? 'towards-win' : 'deal-row' };
  if (finishesSet(played)) return { code: 'finishes-set' };
  const code = codeOf(before, move);
  const [from, to, count] = [sourceIn(code), targetIn(code), countIn(code)];
  const [source, left] = [before.columns[from]!, now.columns[from]!];
  if (turnsCard(played))
    return { code: left.faceDown.length === 0 ? 'turns-last' : 'turns-card', column: from + 1 };

  const host = before.columns[to]!.faceUp.at(-1);
  if (host !== undefined && left.faceUp.length === 0) return { code: 'empties-column', column: from + 1 };
  if (host !== undefined && runStart(now.columns[to]!.faceUp) < before.columns[to]!.faceUp.length) {
    return { code: 'joins-suit', card: cardIn(source.faceUp.at(-count)!), next: cardIn(host) };
  }
  const goal = ahead.at(-1);
  const uncovered = left.faceUp.at(-1);
  const use = uncovered && useOf(cardIn(uncovered), from, ahead[0]);
  if (use) return use;
  if (goal?.move === DRAW && host === undefined && uncovered) return { code: 'fills-for-deal' };
  if (goal !== undefined && goal.move !== DRAW && turnsCard(goal)) return { code: 'towards-turning' };
  return { code: isWin ? 'towards-win' : 'makes-room' };
}

/** What the next move does with a card that has just been uncovered. */
function useOf(card: Card, column: number, next: Played | undefined): Reason | undefined {
  if (next === undefined || next.move === DRAW) return undefined;
  const code = codeOf(next.before, next.move);
  if (sourceIn(code) === column) return { code: 'frees-card', card };
  if (targetIn(code) !== column) return undefined;
  return {
    code: 'makes-host',
    card,
    next: cardIn(next.before.columns[sourceIn(code)]!.faceUp.at(-countIn(code))!),
  };
}

/** Cuts a legal line into steps of one move each. */
export function planOf(start: SpiderPosition, moves: readonly Move[]): Plan {
  let position = start;
  const line = moves.map((move): Played => {
    const before = position;
    position = after(before, move);
    return { move, before, now: position };
  });
  const isWin = isWon(position);
  return line.map((played, index) => {
    const rest = line.slice(index + 1);
    const ahead = rest.slice(0, rest.findIndex(advances) + 1 || undefined);
    return { moves: [played.move], reason: reasonFor(played, ahead, isWin), advances: advances(played) };
  });
}
