import { hasSeenStock, type KlondikePosition } from '../../games/klondike/position.ts';
import { unseenCards, viewOf } from '../../games/klondike/view.ts';
import { DRAW, type Move } from '../../games/move.ts';
import type { Budget } from '../../solver/outcome.ts';
import { movesOfPlan } from '../advice.ts';
import { lostAt, searchFate, UNKNOWN_FATE } from '../fate.ts';
import type { Findings, Note } from '../findings.ts';
import { Coach, isHarmless, NOTICEABLE } from './coach.ts';
import type { Network } from './judge/network.ts';
import { lapseOf } from './lapse.ts';
import { winningPlan } from './winning-plan.ts';

export interface Line {
  /** The first position, then the one after each move. */
  readonly positions: readonly KlondikePosition[];
  readonly moves: readonly Move[];
}

/** The solver's verdicts come first, then the move that lost the game, then each move in turn. */
export function* reviewLine(
  { positions, moves }: Line,
  network: Network,
  budget: Budget,
  onProgress: (findings: Findings) => void = () => {},
): Generator<unknown, Findings> {
  let findings: Findings = { fate: UNKNOWN_FATE, isFateFinal: false, chances: [], notes: [] };
  const add = (found: Partial<Findings>): void => onProgress((findings = { ...findings, ...found }));
  const note = (added: Note): void =>
    add({ notes: [...findings.notes, added].toSorted((one, other) => one.number - other.number) });

  const fatal = lostAt(yield* searchFate(positions, budget, (fate) => add({ fate })));
  add({ isFateFinal: true });
  const coach = new Coach(network);
  if (fatal !== null)
    note(yield* noteOnFatalMove(positions[fatal - 1]!, moves[fatal - 1]!, fatal, coach, budget));

  let chance = (yield* coach.adviceOn(viewOf(positions[0]!))).winChance;
  for (const [index, move] of moves.entries()) {
    add({ chances: [...findings.chances, chance] });
    const [before, number] = [positions[index]!, index + 1];
    const mistake = number === fatal ? undefined : yield* coach.judge(viewOf(before), move);
    if (mistake !== undefined) note({ number, kind: 'mistake', ...mistake });
    const changesNothing = move === DRAW && hasSeenStock(before) && isHarmless(before, move);
    if (!changesNothing) chance = (yield* coach.adviceOn(viewOf(positions[number]!))).winChance;
  }
  add({ chances: [...findings.chances, chance] });
  return findings;
}

function* noteOnFatalMove(
  before: KlondikePosition,
  move: Move,
  number: number,
  coach: Coach,
  budget: Budget,
): Generator<unknown, Note> {
  const view = viewOf(before);
  const mistake = yield* coach.judge(view, move, NOTICEABLE);
  if (mistake !== undefined) return { number, kind: 'mistake', ...mistake };
  const winning = yield* winningPlan(before, budget);
  if (unseenCards(view).length > 1) return { number, kind: 'bad-luck', winning };
  // With every card known there is no luck, even if the win was too deep for the coach.
  return {
    number,
    kind: 'mistake',
    lapse: lapseOf(before, move, movesOfPlan(winning)),
    better: winning,
    cost: 1,
  };
}
