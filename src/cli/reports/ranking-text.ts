import type { RankedMove } from '../../advice/ranking.ts';
import type { Game } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';
import type { Language } from '../../engine/words.ts';
import { moveText } from '../../wording/line.ts';
import { terminalWordsIn } from '../../wording/terminal.ts';
import { chanceText } from '../figures.ts';

/** A row for each move. Those that share a place have `=` before it, as in a league table. */
export function rankingText(
  game: Game,
  position: Position,
  ranking: readonly RankedMove[],
  language: Language,
): string[] {
  const words = terminalWordsIn(language);
  if (ranking.length === 0) return [game.isWon(position) ? words.won : words.noMove];
  const isShared = (place: number): boolean => ranking.filter((each) => each.place === place).length > 1;
  const width = Math.max(words.move.length, ...ranking.map(({ move }) => move.length));
  const row = (place: string, chance: string, move: string, text = ''): string =>
    `${place.padStart(5)}  ${chance.padStart(10)}  ${move.padEnd(width)}  ${text}`.trimEnd();
  return [
    row(words.place, words.chance, words.move),
    ...ranking.map(({ move, winChance, place, undecided }) =>
      row(
        `${isShared(place) ? '=' : ''}${place}`,
        undecided ? words.undecided : chanceText(winChance).replace('.', words.decimalMark),
        move,
        moveText(game, position, move, language),
      ),
    ),
    ...(ranking.some(({ place }) => isShared(place)) ? ['', `= ${words.tooClose}`] : []),
  ];
}
