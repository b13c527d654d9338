// Which table the editor works on: a new one, or the start of the game on the table.
import { signal } from '@preact/signals';
import type { Game } from '../../../../engine/game.ts';
import type { Sketch } from '../../../../engine/layout.ts';
import type { Rules } from '../../../../engine/position.ts';
import { startFor } from '../../../../engine/stand-ins.ts';
import { sketchOfStart } from '../../../../session/naming.ts';
import { readClock } from '../../../core/clock.ts';
import { session, setSession } from '../../../core/current.ts';
import { openDialog } from '../../../core/dialog.ts';
import { showNotice } from '../../../core/notice.ts';
import { startGame } from '../../../core/opening.ts';
import { showGuide } from '../guide.ts';
import { myGameWords } from '../words.ts';
import { draft, entryName, keepEntry } from './draft.ts';
import { begun, type Entry } from './entering.ts';
import { cursorOn, placesOf } from './places.ts';
import { blankSheet, type Board, boardOf, sheetOf } from './sheet.ts';

export interface Subject {
  readonly game: Game;
  readonly rules: Rules;
  readonly board: Board;
  /** What its draft is kept under. */
  readonly name: string;
  /** What it holds before anything is entered. */
  readonly first: Entry;
  readonly isCorrection: boolean;
}

export const subject = signal<Subject | undefined>(undefined);

function open(opened: Subject): void {
  subject.value = opened;
  openDialog.value = 'position-editor';
}

export function enterTable(game: Game, rules: Rules, isFresh: boolean): void {
  const board = boardOf(game, rules);
  const first = begun(board, blankSheet(board, isFresh));
  open({ game, rules, board, name: entryName(rules.game, isFresh), first, isCorrection: false });
}

/** It opens on the card that was named last, which is the likeliest slip. */
export function correctTable(): void {
  const { game, record } = session.value;
  const { id, rules, named = [] } = record;
  const board = boardOf(game, rules);
  const sheet = sheetOf(board, sketchOfStart(game, record));
  const last = placesOf(board, sheet).find(({ card }) => card === named.at(-1)?.slice(0, 2));
  // A correction that was left half done goes on, unless cards have been named since.
  const name = `${id} ${named.length}`;
  for (const stale of Object.keys(draft.value.entries))
    if (/ \d+$/u.test(stale) && stale !== name) keepEntry(stale, undefined);
  const first = last && record.steps.length > 0 ? { sheet, cursor: cursorOn(last) } : begun(board, sheet);
  open({ game, rules, board, name, first, isCorrection: true });
}

/** For a sketch that fits its outline. The game then holds the cards, so the draft is let go. */
export function finish({ game, rules, board, name, first, isCorrection }: Subject, sketch: Sketch): void {
  keepEntry(name, undefined);
  if (!isCorrection) {
    // Where passes are not counted, a stock that is known has been gone through, and the hints may use it.
    const hasSeenStock =
      !first.sheet.isFresh && board.outline.passes === Infinity && !sketch.stock.includes(null);
    const { start, named } = startFor(game, hasSeenStock ? { ...sketch, pass: 2 } : sketch, rules);
    startGame(game, start, rules, { named });
    return showGuide('answer');
  }
  const corrected = readClock().withStartCorrected(sketch);
  const lost = session.value.record.played - corrected.record.played;
  setSession(corrected);
  if (lost > 0) showNotice({ text: () => myGameWords.value.editor.movesTakenBack(lost), lasting: true });
}
