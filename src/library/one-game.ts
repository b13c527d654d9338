import type { Card } from '../cards/card.ts';
import type { Result } from '../cards/result.ts';
import type { MoveProblem } from '../formats/moves.ts';
import type { Game } from '../games/game.ts';
import type { IllegalLine } from '../games/line.ts';
import type { IllegalMove, Move } from '../games/move.ts';
import { bookOf, type GameId, games, type Position, type Rules } from '../games/registry.ts';
import { rulesFrom, shownValue } from '../games/rule-book.ts';
import { checkArguments, isFromList } from './arguments.ts';
import type { AnyPosition, AnyView, PositionOf, ViewOf } from './kinds.ts';
import { deal, isWon, legalMoves, play, replay, viewOf } from './playing.ts';

/** What a subpath exports: the main entry's functions of these names, for one game. */
export interface OneGame<Of extends AnyPosition, View> {
  readonly deal: (source: number | readonly Card[], rules?: Partial<Of['rules']>) => Of;
  readonly viewOf: (position: Of) => View;
  readonly legalMoves: (position: Of | View) => Move[];
  readonly isWon: (position: Of | View) => boolean;
  readonly play: (position: Of, move: Move) => Result<Of, IllegalMove | MoveProblem>;
  readonly replay: (position: Of, moves: readonly Move[]) => Result<Of, IllegalLine | MoveProblem>;
}

export function oneGame<Id extends GameId>(
  id: Id,
  game: Game<Rules, Position>,
): OneGame<PositionOf<Id>, ViewOf<Id>> {
  games.put(id, game);

  /** Another game's position would otherwise work or fail by what else the program has imported. */
  function own<Given extends AnyPosition | AnyView>(position: Given): Given {
    checkArguments({ position });
    if (position.rules.game === id) return position;
    throw new RangeError(
      `The argument "position" takes a position of "${id}", not of ${shownValue(position.rules.game)}`,
    );
  }

  return {
    deal(source, rules) {
      const changes = isFromList(arguments) ? undefined : rules;
      checkArguments({ source, rules: changes });
      const allRules = rulesFrom(bookOf({ game: id }), changes ?? {});
      return deal<GameId>(source, allRules as AnyPosition['rules']) as PositionOf<Id>;
    },
    viewOf: (position) => viewOf<AnyPosition>(own(position)) as ViewOf<Id>,
    legalMoves: (position) => legalMoves(own(position)),
    isWon: (position) => isWon(own(position)),
    play: (position, move) => play(own(position), move),
    replay: (position, moves) => replay(own(position), moves),
  };
}
