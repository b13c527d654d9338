import * as v from 'valibot';
import type { Appraised } from '../advice/appraise.ts';
import type { Move } from '../engine/move.ts';
import { makeLink } from '../formats/link.ts';
import { isMove } from '../formats/moves.ts';
import { hashOf } from './lineage.ts';
import type { GameRecord } from './record.ts';

/** Raise it when the accuracy is worked out in another way. Games are then appraised anew. */
const VERSION = 1;

/** How well one line of play went. It can be made anew from the record, but that takes seconds. */
export interface Appraisal extends Appraised {
  readonly version: typeof VERSION;
  /** A hash of the deal, the rules and the moves that it is about. */
  readonly line: number;
}

const move = v.custom<Move>(isMove);

export const appraisalSchema: v.GenericSchema<unknown, Appraisal> = v.object({
  version: v.literal(VERSION),
  line: v.number(),
  accuracy: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100))),
  blindWon: v.boolean(),
  mistakes: v.array(
    v.object({
      number: v.pipe(v.number(), v.integer(), v.minValue(1)),
      move,
      cause: v.string(),
      better: v.array(move),
    }),
  ),
});

export function lineOf({ start, rules, steps, played }: GameRecord): number {
  return hashOf([makeLink(start, rules), ...steps.slice(0, played).map((step) => step.move)].join(' '));
}

export function appraisalOf(record: GameRecord, appraised: Appraised): Appraisal {
  return { version: VERSION, line: lineOf(record), ...appraised };
}

/** The appraisal, unless the game's line has changed since it was made. */
export function ifStillTrue(appraisal: Appraisal | undefined, record: GameRecord): Appraisal | undefined {
  return appraisal && appraisal.line === lineOf(record) ? appraisal : undefined;
}
