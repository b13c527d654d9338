import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Budget } from '../solver/outcome.ts';
import { type Advice, movesOfPlan, type PlayOptions } from './advice.ts';
import type { Advising, Judge } from './adviser.ts';
import { mistakeIn, movesToWeigh, weighMove } from './choices.ts';
import { lostAt, searchFate, UNKNOWN_FATE } from './fate.ts';
import { type Findings, LOOK_AHEAD, type Note } from './findings.ts';
import { type CountedChoice, skillOf } from './skill.ts';
import { winningPlan } from './winning-plan.ts';

export interface Line {
  /** The first position, then the one after each move. */
  readonly positions: readonly Position[];
  readonly moves: readonly Move[];
  /** The style of play that it is measured against. */
  readonly style?: PlayOptions['style'];
}

/** Where no coach needs every position, a long game's chance is taken at so many and held in between. */
const MOST_CHANCES = 40;

/** The solver's verdicts come first, then the move that lost the game, then each move in turn, and last the accuracy. */
export function* reviewLine(
  game: Advising,
  line: Line,
  budget: Budget,
  onProgress: (findings: Findings) => void = () => {},
): Generator<unknown, Required<Findings>> {
  const { positions, moves } = line;
  let findings: Findings = { fate: UNKNOWN_FATE, isFateFinal: false, chances: [], notes: [] };
  const add = (found: Partial<Findings>): void => onProgress((findings = { ...findings, ...found }));
  const note = (added: Note): void =>
    add({
      notes: [...findings.notes.filter(({ number }) => number !== added.number), added].toSorted(
        (one, other) => one.number - other.number,
      ),
    });

  const fatal = lostAt(yield* searchFate(game, positions, budget, (fate) => add({ fate })));
  add({ isFateFinal: true });
  const { rules } = positions[0]!;
  const coach = game.adviser.judgeFor?.(rules, line.style);
  if (fatal !== null) note(yield* noteOnFatalMove(game, line, fatal, coach, budget));

  const stride = Math.ceil(moves.length / MOST_CHANCES);
  const toWeigh = movesToWeigh(game, positions);
  const choices: CountedChoice[] = [];
  let chance = 0;
  for (const [index, position] of positions.entries()) {
    const [move, number, times] = [moves[index], index + 1, toWeigh.get(index)];
    const choice = move && times ? yield* weighMove(game, position, move) : undefined;
    if (choice && times) choices.push({ ...choice, times });
    const isLandmark = index % stride === 0 || index === fatal || index === moves.length;
    // A ranking has the hint's chance in it, which saves asking.
    if (choice && !game.adviser.weigh) chance = choice.chance;
    else if (index === 0 || (coach ? hasChanged(game, line, index, coach) : isLandmark))
      chance = (yield* adviceOn(game, position, coach)).winChance;
    if (move === undefined) break;
    add({ chances: [...findings.chances, chance] });
    const mistake = coach
      ? number !== fatal && (yield* coach.judge(game.viewOf(position), move))
      : choice && (yield* mistakeIn(game, position, move, choice));
    if (mistake) note({ number, kind: 'mistake', ...mistake });
  }
  const skill = yield* skillOf(game, line, choices, findings.fate);
  add({ chances: [...findings.chances, chance], skill });
  return { ...findings, skill };
}

function hasChanged(game: Advising, { positions, moves }: Line, played: number, coach: Judge): boolean {
  return !coach.changesNothing(game.viewOf(positions[played - 1]!), moves[played - 1]!);
}

function adviceOn(game: Advising, position: Position, coach: Judge | undefined): Generator<unknown, Advice> {
  const view = game.viewOf(position);
  return coach?.adviceOn(view) ?? game.adviser.advise(view, {});
}

function* noteOnFatalMove(
  game: Advising,
  { positions, moves }: Line,
  number: number,
  coach: Judge | undefined,
  budget: Budget,
): Generator<unknown, Note> {
  const [before, move] = [positions[number - 1]!, moves[number - 1]!];
  const view = game.viewOf(before);
  const mistake = coach && (yield* coach.judge(view, move, true));
  if (mistake !== undefined) return { number, kind: 'mistake', ...mistake };
  const winning = yield* winningPlan(game, before, budget);
  if (coach && (yield* coach.tookMemory(view, move)))
    return { number, kind: 'unjudged', winning, tookMemory: true };
  const { prospect, plans } = yield* adviceOn(game, before, coach);
  if (prospect === 'hidden') {
    const isSound = coach !== undefined || plans[0]?.[0]?.moves[0] === move;
    return { number, kind: isSound ? 'bad-luck' : 'unjudged', winning };
  }
  // With every card in sight there is no luck, even if the win was too deep for the hints.
  const cause = coach?.causeOf(view, move, movesOfPlan(winning)) ?? LOOK_AHEAD;
  return { number, kind: 'mistake', cause, better: winning, cost: 1 };
}
