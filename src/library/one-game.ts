import type { Card } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { IllegalLine } from '../engine/line.ts';
import type { Move } from '../engine/move.ts';
import type { Position, Rules, View } from '../engine/position.ts';
import type { Referee } from '../engine/referee.ts';
import { type RuleBook, rulesFrom, shownValue } from '../engine/rule-book.ts';
import type { Coded } from '../engine/words.ts';
import type { MoveProblem } from '../formats/moves.ts';
import { checkArguments, isFromList } from './arguments.ts';
import { dealWith, refereeing } from './refereeing.ts';

/** What a subpath exports: the main entry's functions of these names, for one game. */
export interface OneGame<Of extends Position, Seen extends View, Refusal extends Coded> {
  readonly deal: (source: number | readonly Card[], rules?: Partial<Of['rules']>) => Of;
  readonly viewOf: (position: Of) => Seen;
  readonly legalMoves: (position: Of | Seen) => Move[];
  readonly isWon: (position: Of | Seen) => boolean;
  readonly play: (position: Of, move: Move) => Result<Of, Refusal | MoveProblem>;
  readonly replay: (position: Of, moves: readonly Move[]) => Result<Of, IllegalLine<Refusal> | MoveProblem>;
}

export function oneGame<Of extends Position, Seen extends View, Refusal extends Coded>(
  book: RuleBook<Of['rules']>,
  referee: Referee<Of, Seen, Refusal>,
): OneGame<Of, Seen, Refusal> {
  function refereeOf({ game }: Rules): Referee {
    if (game === book.game) return referee;
    throw new RangeError(
      `The argument "position" takes a position of "${book.game}", not of ${shownValue(game)}`,
    );
  }

  function deal(source: number | readonly Card[], rules?: object): Position {
    const changes = isFromList(arguments) ? undefined : rules;
    checkArguments({ source, rules: changes });
    return dealWith(referee, source, rulesFrom(book, changes ?? {}));
  }

  return { deal, ...refereeing(refereeOf) } as OneGame<Of, Seen, Refusal>;
}
