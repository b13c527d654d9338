import type { Card } from '../cards/card.ts';
import { fail, ok, type Result } from '../cards/result.ts';
import type { Game, GameFinder } from '../engine/game.ts';
import { type IllegalLine, playLine, playMove } from '../engine/line.ts';
import type { Sketch } from '../engine/layout.ts';
import { pilesProblem, type ShownStandIn, startFor } from '../engine/stand-ins.ts';
import type { Move } from '../engine/move.ts';
import { isScored, type Position, type Rules } from '../engine/position.ts';
import { firstPosition, type Start } from '../engine/start.ts';
import type { Coded } from '../engine/words.ts';
import { dealHashes, lineHashes } from './lineage.ts';
import {
  cardsNotNamed,
  cardsToName,
  hasStandIns,
  renamingFor,
  sketchOfStart,
  withCardNamed,
  withOtherStandIns,
} from './naming.ts';
import {
  type GameRecord,
  parseRecord,
  RECORD_VERSION,
  type RecordedStep,
  type RecordProblem,
} from './record.ts';
import { CHARGE, CHARGE_PERIOD_MS, runningScore, timeBonus } from './timed-score.ts';

export type Beginning = Pick<GameRecord, 'origin' | 'named' | 'shared'>;

/** One game in progress. Immutable: every change gives a new session. */
export class Session {
  readonly game: Game;
  readonly record: GameRecord;
  /** The first position, then the one after each step. */
  readonly #positions: readonly Position[];

  private constructor(game: Game, record: GameRecord, positions: readonly Position[]) {
    this.game = game;
    this.record = record;
    this.#positions = positions;
  }

  static begin(
    game: Game,
    start: Start,
    rules: Rules,
    id: string,
    createdAt: number,
    beginning: Beginning = {},
  ): Session {
    const blank = { ...beginning, steps: [], played: 0, undos: 0, elapsedMs: 0, charged: 0 };
    const record: GameRecord = { version: RECORD_VERSION, id, rules, start, createdAt, ...blank };
    return new Session(game, record, [firstPosition(game, start, rules)]);
  }

  /** For a record that has been parsed. It fails if its start or a move is not legal. */
  static replay(game: Game, record: GameRecord): Result<Session, RecordProblem> {
    const positions = pilesProblem(game, record, record.rules) ? undefined : lineOf(game, record);
    return positions?.ok ? ok(new Session(game, record, positions.value)) : fail({ code: 'record-damaged' });
  }

  static resume(stored: unknown, gameOf: GameFinder): Result<Session, RecordProblem> {
    const record = parseRecord(stored);
    return record.ok ? Session.replay(gameOf(record.value.rules), record.value) : record;
  }

  get position(): Position {
    return this.#positions[this.record.played]!;
  }

  /** The moves that stand. */
  get moves(): Move[] {
    return this.record.steps.slice(0, this.record.played).map(({ move }) => move);
  }

  /** The first position, then the one after each move that stands. */
  get positions(): Position[] {
    return this.#positions.slice(0, this.record.played + 1);
  }

  /** Whether a move was ever made, even if it has been undone. */
  get started(): boolean {
    return this.record.steps.length > 0;
  }

  get won(): boolean {
    return this.game.isWon(this.position);
  }

  get isWinCertain(): boolean {
    return this.won || this.record.sureWin === true || this.finishingMoves !== undefined;
  }

  /** The rest of the game, once it is a formality. */
  get finishingMoves(): Move[] | undefined {
    return hasStandIns(this.record) ? undefined : this.game.finish?.(this.position);
  }

  /** For a game from another table: the cards on show that have yet to be named. */
  get cardsToName(): ShownStandIn[] {
    return cardsToName(this.game, this.record, this.positions);
  }

  get awaitsName(): boolean {
    return hasStandIns(this.record) && this.cardsToName.length > 0;
  }

  /** A win is final, so that its time and score stand. */
  get canUndo(): boolean {
    return this.record.played > 0 && !this.won;
  }

  get canRedo(): boolean {
    return this.record.played < this.record.steps.length;
  }

  get score(): number {
    const { rules, undos } = this.record;
    if (!rules.timed) return this.position.score - (isScored(rules) ? undos * (this.game.undoCost ?? 0) : 0);
    return (
      runningScore(this.game, this.record, this.#positions) +
      (this.won ? timeBonus(this.record.elapsedMs) : 0)
    );
  }

  play(move: Move, { automatic = false } = {}): Result<Session, Coded> {
    const next = playMove(this.game, this.position, move);
    if (!next.ok) return next;
    const { steps, played, charged } = this.record;
    const step: RecordedStep = { move, ...(automatic && { automatic }), ...(charged > 0 && { charged }) };
    const dropped = this.canRedo && [...(this.record.dropped ?? []), ...lineHashes(steps).slice(played)];
    const record = {
      ...this.record,
      steps: [...steps.slice(0, played), step],
      played: played + 1,
      ...(dropped && { dropped }),
    };
    const after = new Session(this.game, record, [
      ...this.#positions.slice(0, played + 1),
      next.value,
    ]).#withStandInsInPlay();
    return ok(after.isWinCertain ? after.#with({ sureWin: true }) : after);
  }

  /** Takes back the player's last move, with any automatic moves that followed it. */
  undo(): Session {
    if (!this.canUndo) return this;
    let played = this.record.played - 1;
    while (played > 0 && this.record.steps[played]!.automatic) played--;
    return this.backTo(played);
  }

  /** Goes back to where so many moves stood. It counts as one undo, however far it is. */
  backTo(played: number): Session {
    if (!this.canUndo || played >= this.record.played) return this;
    return this.#with({ played, undos: this.record.undos + 1 }).#charge(CHARGE);
  }

  /** A new attempt that has made this one's first moves. It keeps the clock, which those moves took time on. */
  branch(played: number, id: string, createdAt: number): Session {
    const steps = this.record.steps.slice(0, played);
    const charged = steps.at(-1)?.charged ?? 0;
    const elapsedMs = Math.round((this.record.elapsedMs * played) / Math.max(1, this.record.played));
    const { dropped: _dropped, sureWin: _sureWin, ...kept } = this.record;
    const record = {
      ...kept,
      id,
      createdAt,
      steps,
      played,
      charged,
      elapsedMs,
      undos: 0,
      branched: true as const,
    };
    return new Session(this.game, record, this.#positions.slice(0, played + 1)).withHelp();
  }

  redo(): Session {
    if (!this.canRedo) return this;
    const { steps, charged } = this.record;
    const redone = [...steps];
    let { played } = this.record;
    do redone[played] = { ...steps[played]!, ...(charged > 0 && { charged }) };
    while (steps[++played]?.automatic);
    return this.#with({ steps: redone, played });
  }

  withId(id: string): Session {
    return this.#with({ id });
  }

  withCardNamed(standIn: string, card: Card): Session {
    const { game, record } = this;
    return this.#asFarAsLegal({
      ...record,
      ...withCardNamed(game, record, standIn, card),
    }).#withStandInsInPlay();
  }

  /** A stand-in may happen to finish a suit, which then leaves the table by itself. Another is put in its place. */
  #withStandInsInPlay(): Session {
    const { record } = this;
    const isSound = (tried: Session): boolean =>
      tried.cardsToName.every(({ pile }) => pile.kind !== 'discard');
    if (!hasStandIns(record) || isSound(this)) return this;
    for (const turn of cardsNotNamed(record).keys()) {
      const tried = this.#asFarAsLegal({ ...record, ...withOtherStandIns(record, turn) });
      if (isSound(tried)) return tried;
    }
    return this;
  }

  /** The same game from a start that fits its outline. Its moves stand as far as they are legal, and pass no unnamed card. */
  withStartCorrected(sketch: Sketch): Session {
    const { game } = this;
    const record = { ...this.record, ...startFor(game, sketch, this.record.rules) };
    const rename = renamingFor(sketchOfStart(game, this.record), sketch);
    const positions = [firstPosition(game, record.start, record.rules)];
    const steps: RecordedStep[] = [];
    for (const step of record.steps) {
      if (cardsToName(game, record, positions).length > 0) break;
      const [made] = [rename(step.move), step.move].flatMap((move) => {
        const next = playMove(game, positions.at(-1)!, move);
        return next.ok ? [{ move, next: next.value }] : [];
      });
      if (made === undefined) break;
      steps.push({ ...step, move: made.move });
      positions.push(made.next);
    }
    return this.#correctedTo({
      ...record,
      steps,
      played: Math.min(record.played, steps.length),
    }).#withStandInsInPlay();
  }

  /** It remembers what it was, so that an older copy can be told from one that went another way. */
  #correctedTo(record: GameRecord): Session {
    const { dropped = [], steps, undos } = this.record;
    const left = new Set([...dropped, ...lineHashes(steps), ...dealHashes(this.record)]);
    return this.#asFarAsLegal({ ...record, dropped: [...left], undos: undos + 1 });
  }

  #asFarAsLegal(record: GameRecord): Session {
    const line = lineOf(this.game, record);
    if (line.ok) return new Session(this.game, record, line.value);
    const steps = record.steps.slice(0, line.error.number - 1);
    return this.#asFarAsLegal({ ...record, steps, played: Math.min(record.played, steps.length) });
  }

  withHelp(): Session {
    return this.record.assisted ? this : this.#with({ assisted: true, scoreBeforeHelp: this.score });
  }

  /** Lets time pass. The clock runs from the first move until the win. */
  tick(ms: number): Session {
    if (!this.started || this.won) return this;
    const before = this.record.elapsedMs;
    const elapsedMs = before + ms;
    const periods = Math.floor(elapsedMs / CHARGE_PERIOD_MS) - Math.floor(before / CHARGE_PERIOD_MS);
    return this.#with({ elapsedMs }).#charge(periods * CHARGE);
  }

  /** The floor holds for charges too: they take only what is there. */
  #charge(points: number): Session {
    if (!this.record.rules.timed || points === 0) return this;
    return this.#with({ charged: this.record.charged + Math.min(points, this.score) });
  }

  #with(changes: Partial<GameRecord>): Session {
    return new Session(this.game, { ...this.record, ...changes }, this.#positions);
  }
}

function lineOf(game: Game, { start, rules, steps }: GameRecord): Result<Position[], IllegalLine> {
  const moves = steps.map(({ move }) => move);
  return playLine(game, firstPosition(game, start, rules), moves);
}
