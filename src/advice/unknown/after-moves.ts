// Plays moves on a table that is only partly known.
import type { Card } from '../../cards/card.ts';
import { fail, ok, type Result } from '../../cards/result.ts';
import { looseCards, withCards } from '../../engine/layout.ts';
import { type IllegalLine, playMove } from '../../engine/line.ts';
import type { Move, NeedsUnknownCard } from '../../engine/move.ts';
import type { Referee } from '../../engine/referee.ts';
import { sketchAt, unknownCards, withKnown } from '../../engine/stand-ins.ts';
import { firstPosition } from '../../engine/start.ts';
import type { Coded } from '../../engine/words.ts';
import type { KnownTable } from './layouts.ts';

const NEEDS_UNKNOWN: NeedsUnknownCard = { code: 'needs-unknown-card' };

/** A move of an unknown card tells which it is, where only one of them can be meant. */
export function tableAfter(
  referee: Referee,
  first: KnownTable,
  moves: readonly Move[],
): Result<KnownTable, IllegalLine> {
  let table = first;
  for (const [at, move] of moves.entries()) {
    const plain = surelyAfter(referee, table, move);
    const told = plain.ok
      ? []
      : tablesToldBy(referee, table, move).map((each) => surelyAfter(referee, each, move));
    const legal = told.filter((each) => each.ok);
    const next = legal.length === 1 ? legal[0]! : plain;
    if (!next.ok) return fail({ code: 'illegal-move', number: at + 1, move, cause: next.error });
    table = next.value;
  }
  return ok(table);
}

/** The move is tried with each unknown card in each place. */
function surelyAfter(referee: Referee, table: KnownTable, move: Move): Result<KnownTable, Coded> {
  const { rules } = table;
  const whole = referee.outline(rules).cards;
  const tries = Array.from({ length: Math.max(1, unknownCards(table, whole).length) }, (_, turn) => {
    const { start, named } = withKnown({ kind: 'position', layout: table }, looseCards(table), whole, turn);
    const next = playMove(referee, firstPosition(referee, start, rules), move);
    return next.ok ? ok({ rules, ...sketchAt(referee, next.value, named) }) : next;
  });
  return new Set(tries.map((each) => JSON.stringify(each))).size === 1 ? tries[0]! : fail(NEEDS_UNKNOWN);
}

/** The table with a card that the move names in each place that it could be played from. */
function tablesToldBy(referee: Referee, table: KnownTable, move: Move): KnownTable[] {
  const left = unknownCards(table, referee.outline(table.rules).cards);
  const card = move.match(/[2-9TJQKA][CDHS]/gu)?.find((named): named is Card => left.includes(named as Card));
  const known = looseCards(table);
  return known.flatMap((lying, place) =>
    card && lying === null ? [{ rules: table.rules, ...withCards(table, known.with(place, card)) }] : [],
  );
}
