import type { Move } from '../games/move.ts';
import { gameOf, type Position } from '../games/registry.ts';
import type { Budget } from '../solver/outcome.ts';
import { type Advice, movesOfPlan } from './advice.ts';
import { advisers, type Judge } from './adviser.ts';
import { lostAt, searchFate, UNKNOWN_FATE } from './fate.ts';
import type { Findings, Note } from './findings.ts';
import { winningPlan } from './winning-plan.ts';

export interface Line {
  /** The first position, then the one after each move. */
  readonly positions: readonly Position[];
  readonly moves: readonly Move[];
}

/** Where no coach needs every position, a long game's chance is taken at so many and held in between. */
const MOST_CHANCES = 40;

/** The solver's verdicts come first, then the move that lost the game, then each move in turn. */
export function* reviewLine(
  line: Line,
  budget: Budget,
  onProgress: (findings: Findings) => void = () => {},
): Generator<unknown, Findings> {
  const { positions, moves } = line;
  let findings: Findings = { fate: UNKNOWN_FATE, isFateFinal: false, chances: [], notes: [] };
  const add = (found: Partial<Findings>): void => onProgress((findings = { ...findings, ...found }));
  const note = (added: Note): void =>
    add({ notes: [...findings.notes, added].toSorted((one, other) => one.number - other.number) });

  const fatal = lostAt(yield* searchFate(positions, budget, (fate) => add({ fate })));
  add({ isFateFinal: true });
  const { rules } = positions[0]!;
  const coach = advisers.for(rules).judgeFor?.(rules);
  if (fatal !== null) note(yield* noteOnFatalMove(line, fatal, coach, budget));

  const stride = Math.ceil(moves.length / MOST_CHANCES);
  let chance = (yield* adviceOn(positions[0]!, coach)).winChance;
  for (const [index, move] of moves.entries()) {
    add({ chances: [...findings.chances, chance] });
    const [view, number] = [gameOf(rules).viewOf(positions[index]!), index + 1];
    const mistake = coach && number !== fatal ? yield* coach.judge(view, move) : undefined;
    if (mistake !== undefined) note({ number, kind: 'mistake', ...mistake });
    const isLandmark = number % stride === 0 || number === fatal || number === moves.length;
    if (coach ? !coach.changesNothing(view, move) : isLandmark)
      chance = (yield* adviceOn(positions[number]!, coach)).winChance;
  }
  add({ chances: [...findings.chances, chance] });
  return findings;
}

function adviceOn(position: Position, coach: Judge | undefined): Generator<unknown, Advice> {
  const view = gameOf(position.rules).viewOf(position);
  return coach?.adviceOn(view) ?? advisers.for(view.rules).advise(view, {});
}

function* noteOnFatalMove(
  { positions, moves }: Line,
  number: number,
  coach: Judge | undefined,
  budget: Budget,
): Generator<unknown, Note> {
  const [before, move] = [positions[number - 1]!, moves[number - 1]!];
  const view = gameOf(before.rules).viewOf(before);
  const mistake = coach && (yield* coach.judge(view, move, true));
  if (mistake !== undefined) return { number, kind: 'mistake', ...mistake };
  const winning = yield* winningPlan(before, budget);
  const { prospect, plans } = yield* adviceOn(before, coach);
  if (prospect === 'hidden') {
    const isSound = coach !== undefined || plans[0]?.[0]?.moves[0] === move;
    return { number, kind: isSound ? 'bad-luck' : 'unjudged', winning };
  }
  // With every card known there is no luck, even if the win was too deep for the hints.
  const cause = coach?.causeOf(view, move, movesOfPlan(winning)) ?? 'look-ahead';
  return { number, kind: 'mistake', cause, better: winning, cost: 1 };
}
