// A whole review in words, as the command and the library give it.
import { firstAdvance } from '../advice/advice.ts';
import { isSettled, lostAt, winnableAtStart } from '../advice/fate.ts';
import type { Findings, Note } from '../advice/findings.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import type { Position } from '../engine/position.ts';
import type { Language } from '../engine/words.ts';
import { explainNote, otherPlanOf, summarise } from './review.ts';
import { describeLuck, explainAccuracy } from './skill.ts';

export interface ReviewNote<Cause extends string = string> {
  /** Of the move, counted from 1. */
  readonly number: number;
  readonly move: Move;
  readonly kind: Note['kind'];
  readonly text: string;
  /** For a mistake, what to play instead. For bad luck, what the hidden cards would have allowed. */
  readonly better: Move[];
  /** For a mistake: the advice that it broke, and the chance of winning that it gave away. */
  readonly advice?: Cause;
  readonly cost?: number;
}

export interface Review<Cause extends string = string> {
  readonly winnableAtStart: boolean | null;
  readonly lostAt: number | null;
  readonly complete: boolean;
  readonly summary: string;
  /** From 0 to 100, on what could be seen. */
  readonly accuracy: number;
  /** False if no choice mattered, so that the accuracy of 100 says nothing. */
  readonly hadChoice: boolean;
  /** A sentence on what the accuracy means, and a line on how kind the cards were. */
  readonly skill: string;
  readonly luck: string;
  readonly notes: ReviewNote<Cause>[];
  /** With blind play: at the start, then after each move. */
  readonly winChances: number[];
}

export function reviewOf(
  game: Game,
  findings: Required<Findings>,
  positions: readonly Position[],
  moves: readonly Move[],
  language: Language,
): Review {
  const { fate, chances, notes, skill } = findings;
  const noteOf = (note: Note): ReviewNote => {
    const { number, kind } = note;
    const text = explainNote(game, note, positions[number - 1]!, language).join(' ');
    const common = { number, move: moves[number - 1]!, kind, text, better: firstAdvance(otherPlanOf(note)) };
    return note.kind === 'mistake'
      ? { ...common, advice: note.cause, cost: Number(note.cost.toFixed(3)) }
      : common;
  };
  return {
    winnableAtStart: winnableAtStart(fate),
    lostAt: lostAt(fate),
    complete: isSettled(fate, moves.length),
    summary: summarise(game, fate, positions, language),
    accuracy: skill.accuracy,
    hadChoice: skill.hadChoice,
    skill: explainAccuracy(skill, language),
    luck: describeLuck(findings, language),
    notes: notes.map((note) => noteOf(note)),
    winChances: [...chances],
  };
}
