// A stretch is cards that fall in rank, in more than one suit. It can move as a whole if each run but the lowest has
// somewhere to wait. A search takes that as one move, with the code of a move of so many cards.
import { KING } from '../../../../cards/card.ts';
import { lowestBitIndex } from '../../../../solver/bits.ts';
import { COLUMN_COUNT } from '../../position.ts';
import type { Board } from '../../solver/board.ts';
import { countIn, DEAL, FACE_DOWN, rankIn, shiftCode, sourceIn, targetIn } from '../../solver/codes.ts';
import { EMPTY } from '../../solver/columns.ts';

const placesOfRank = new Int32Array(KING + 2);

/** Adds the stretches that can move to the board's `shifts`, after so many. Gives the new number. */
export function listStretches(board: Board, listedBefore: number): number {
  const { columns, table, shifts } = board;
  let listed = listedBefore;
  let empties = 0;
  let firstEmpty = 0;
  for (let rank = 0; rank <= KING; rank++) placesOfRank[rank] = 0;
  for (let place = COLUMN_COUNT - 1; place >= 0; place--) {
    placesOfRank[rankIn(columns.topCard(table[place]!))]! |= 1 << place;
    if (table[place] !== EMPTY) continue;
    empties++;
    firstEmpty = place;
  }
  for (let from = 0; from < COLUMN_COUNT; from++) {
    const lowest = rankIn(columns.topCard(table[from]!));
    let count = columns.run(table[from]!);
    let spare = empties;
    for (let rest = columns.belowRun(table[from]!); rest !== EMPTY; rest = columns.belowRun(rest)) {
      const card = columns.topCard(rest);
      if (card >= FACE_DOWN || rankIn(card) !== lowest + count) break;
      if (placesOfRank[lowest + count] === 0 && --spare < 0) break;
      for (const end = count + columns.run(rest); count < end;) {
        count++;
        for (let hosts = placesOfRank[lowest + count]!; hosts !== 0; hosts &= hosts - 1) {
          shifts[listed++] = shiftCode(from, lowestBitIndex(hosts), count);
        }
      }
      if (spare > 0 && columns.belowRun(rest) !== EMPTY)
        shifts[listed++] = shiftCode(from, firstEmpty, count);
    }
  }
  return listed;
}

/** A line from the board's position in moves that the rules allow, as far as its first advance. It is played. */
export function unfolded(board: Board, line: readonly number[]): number[] {
  const { hiddenCards, setsLeft } = board;
  const moves: number[] = [];
  for (const step of line) {
    for (const move of movesOf(board, step)) {
      board.play(move);
      moves.push(move);
      if (board.hiddenCards < hiddenCards || board.setsLeft < setsLeft) return moves;
    }
  }
  return moves;
}

function movesOf({ columns, table }: Board, step: number): number[] {
  if (step === DEAL) return [step];
  const [from, to] = [sourceIn(step), targetIn(step)];
  const free = [...table.keys()].filter((place) => place !== from && place !== to);
  const [there, back] = [new Array<number>(), new Array<number>()];
  let left = countIn(step);
  for (let rest = table[from]!; left > columns.run(rest); rest = columns.belowRun(rest)) {
    const run = columns.run(rest);
    const host = free.findIndex(
      (place) => rankIn(columns.topCard(table[place]!)) === rankIn(columns.topCard(rest)) + run,
    );
    const [waiting] = free.splice(host >= 0 ? host : free.findIndex((place) => table[place] === EMPTY), 1);
    there.push(shiftCode(from, waiting!, run));
    back.unshift(shiftCode(waiting!, to, run));
    left -= run;
  }
  return [...there, shiftCode(from, to, left), ...back];
}
