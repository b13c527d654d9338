import { rulesOf } from '../../src/games/books.ts';
import { gameOf } from '../../src/library/lookup.ts';
import { Session } from '../../src/session/session.ts';
import { valueOf } from './results.ts';

/** Plays moves with spaces between, where `z` is an undo. */
export function played(session: Session, moves: string | readonly string[]): Session {
  const line = typeof moves === 'string' ? (moves.match(/\S+/g) ?? []) : moves;
  return line.reduce((game, move) => (move === 'z' ? game.undo() : valueOf(game.play(move))), session);
}

export function sessionOf(number: number, moves = '', rules = {}, id = `game-${number}`): Session {
  return played(
    Session.begin(gameOf(rulesOf(rules)), { kind: 'deal', number }, rulesOf(rules), id, number),
    moves,
  );
}
