import * as v from 'valibot';
import { type Card, isCard, KING } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import { isDealNumber } from '../cards/shuffle.ts';
import { type Grade, GRADES } from '../engine/grades.ts';
import type { Move } from '../engine/move.ts';
import type { Rules } from '../engine/position.ts';
import { type Start, startKindsOf, startProblem } from '../engine/start.ts';
import { isMove } from '../formats/moves.ts';
import { parseStoredRules } from '../formats/stored-rules.ts';
import { bookOf, LESSON_NAMES, lessonNamesOf } from '../games/books.ts';
import { isPossibleDay, isPossibleMoment, NO_DATE } from './dates.ts';
import { type Task, taskSchema } from './task.ts';

export const RECORD_VERSION = 1;

export interface RecordedStep {
  readonly move: Move;
  /** Set when the game played it for the player: it is undone and redone with the step before it. */
  readonly automatic?: true;
  /** The game's total charges when it was played, which places the score's floor correctly among them. */
  readonly charged?: number;
}

/** Why this deal was chosen. Each kind but `practice` is proven winnable, under the record's rules only. */
export type Origin =
  | { readonly kind: 'graded'; readonly grade: Grade }
  | { readonly kind: 'winnable' }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'lesson'; readonly name: string }
  | { readonly kind: 'practice'; readonly task: Task };

/** One attempt at one deal, as it is stored. Every position is derived from it. */
export interface GameRecord {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  readonly rules: Rules;
  readonly start: Start;
  readonly origin?: Origin;
  /** For a game from another table: the keys of the cards that are known. The start's others only stand in. */
  readonly named?: readonly string[];
  /** Set if its first moves came in a link. */
  readonly shared?: true;
  /** The line of play, then any steps that were undone and can be redone. */
  readonly steps: readonly RecordedStep[];
  /** How many of the steps stand. */
  readonly played: number;
  readonly undos: number;
  /** Hashes of what has been left behind: lines that were played over, and entered cards that were corrected. */
  readonly dropped?: readonly number[];
  /** Set once the game could be finished for the player. Undo does not take it back. */
  readonly sureWin?: true;
  /** Set once the game has helped: with a hint, the coach or the hidden cards. Undo does not take it back. */
  readonly assisted?: true;
  readonly scoreBeforeHelp?: number;
  /** Set if it took its first moves over from another attempt. */
  readonly branched?: true;
  readonly elapsedMs: number;
  /** Points taken for time and for undo in a timed game. */
  readonly charged: number;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
}

export interface RecordProblem {
  readonly code: 'record-too-new' | 'record-damaged';
}

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = v.pipe(amount, v.integer());
const cards = v.array(v.custom<Card>(isCard));

const rank = v.pipe(count, v.maxValue(KING));
const layoutSchema = v.object({
  columns: v.array(v.object({ faceDown: cards, faceUp: cards })),
  foundations: v.object({ C: rank, D: rank, H: rank, S: rank }),
  stock: cards,
  waste: cards,
  pass: count,
  cells: v.optional(v.array(cards)),
  removed: v.optional(cards),
});

const startSchema = v.variant('kind', [
  v.object({ kind: v.literal('deal'), number: v.number() }),
  v.object({ kind: v.literal('deck'), deck: cards }),
  v.object({ kind: v.literal('table'), deck: cards, longColumns: v.array(count) }),
  v.object({ kind: v.literal('position'), layout: layoutSchema }),
]);

const originSchema = v.variant('kind', [
  v.object({ kind: v.literal('graded'), grade: v.picklist(GRADES) }),
  v.object({ kind: v.literal('winnable') }),
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.isoDate()) }),
  v.object({ kind: v.literal('lesson'), name: v.picklist(LESSON_NAMES) }),
  v.object({ kind: v.literal('practice'), task: taskSchema }),
]);
const ORIGIN_KINDS = originSchema.options.map(({ entries }) => entries.kind.literal);

// Loose, so that a field from a later release is still there when that release opens the game again.
const recordSchema = v.looseObject({
  version: v.literal(RECORD_VERSION),
  id: v.string(),
  start: startSchema,
  origin: v.optional(originSchema),
  steps: v.array(
    v.object({
      move: v.custom<Move>(isMove),
      automatic: v.optional(v.literal(true)),
      charged: v.optional(count),
    }),
  ),
  played: count,
  undos: count,
  dropped: v.optional(v.array(count)),
  sureWin: v.optional(v.literal(true)),
  named: v.optional(
    v.pipe(
      v.array(v.pipe(v.string(), v.regex(/^[2-9TJQKA][CDHS]\d?$/u))),
      v.check((named) => new Set(named).size === named.length),
    ),
  ),
  shared: v.optional(v.literal(true)),
  assisted: v.optional(v.literal(true)),
  scoreBeforeHelp: v.optional(v.pipe(v.number(), v.finite())),
  branched: v.optional(v.literal(true)),
  elapsedMs: amount,
  charged: count,
  createdAt: v.number(),
});

/** Whether the player has put anything into it: a move, or a card that was tapped in. Of practice, only the try is kept. */
export function isWorthKeeping(record: GameRecord): boolean {
  const { steps, named = [] } = record;
  return (steps.length > 0 || named.length > 0) && taskOf(record) === undefined;
}

export function taskOf({ origin }: Pick<GameRecord, 'origin'>): Task | undefined {
  return origin?.kind === 'practice' ? origin.task : undefined;
}

/** A lesson or practice, which interrupts the player's own game and does not end it. */
export function isExercise(record: GameRecord): boolean {
  return isLesson(record) || taskOf(record) !== undefined;
}

export function isLesson({ origin }: GameRecord): boolean {
  return origin?.kind === 'lesson';
}

export function parseRecord(stored: unknown): Result<GameRecord, RecordProblem> {
  if (v.is(v.object({ version: v.number() }), stored) && stored.version > RECORD_VERSION) {
    return fail({ code: 'record-too-new' });
  }
  if (!v.is(v.looseObject({}), stored)) return fail({ code: 'record-damaged' });
  const rules = parseStoredRules(stored.rules);
  if (!rules.ok) return fail({ code: `record-${rules.error}` });
  if (namesUnknown(stored.start, 'kind', startKindsOf(bookOf(rules.value))) || isNewerOrigin(stored.origin))
    return fail({ code: 'record-too-new' });
  const { success, output } = v.safeParse(recordSchema, stored);
  const record = success && { ...output, rules: rules.value };
  return record && holdsTogether(record) ? ok(withPossibleDates(record)) : fail({ code: 'record-damaged' });
}

/** Whether `stored` gives this field a name, and one that is not among those known here. */
function namesUnknown(stored: unknown, field: string, known: readonly string[]): boolean {
  return v.is(v.object({ [field]: v.string() }), stored) && !known.includes(stored[field]!);
}

export function isNewerOrigin(origin: unknown): boolean {
  return (
    namesUnknown(origin, 'kind', ORIGIN_KINDS) ||
    namesUnknown(origin, 'grade', GRADES) ||
    namesUnknown(origin, 'name', LESSON_NAMES)
  );
}

/** A date that no calendar has is no reason to lose the game. */
function withPossibleDates(record: GameRecord): GameRecord {
  const { origin, ...undated } = record;
  const kept = origin?.kind === 'daily' && !isPossibleDay(origin.date) ? undated : record;
  return isPossibleMoment(kept.createdAt) ? kept : { ...kept, createdAt: NO_DATE };
}

function holdsTogether({ start, rules, origin, steps, played, named }: GameRecord): boolean {
  const book = bookOf(rules);
  if (start.kind === 'deal' && (named !== undefined || !isDealNumber(start.number, book.lastDealNumber)))
    return false;
  if (origin?.kind === 'lesson' && !lessonNamesOf(book).includes(origin.name)) return false;
  return played <= steps.length && startProblem(book, start, rules) === undefined;
}
