// A board, as fc-solve and PySolFC write one: a pile on each line, with labels. It can hold a game under way.
import { fail } from '../../cards/result.ts';
import { type AnyReading, type Asked, type DealText, readerFor } from '../reader.ts';
import { isColumnHeader } from '../tables/header.ts';
import { isEmptyPile } from '../tables/labels.ts';
import { doubtAboutColumns } from '../tables/remarks.ts';
import { isEven } from '../tables/wrapping.ts';
import { type About, type PositionText, readPosition } from './any-game.ts';
import { type BoardLine, hasEmptyPlace, labelled, type LabelledLine, spellBoard } from './board-lines.ts';
import { foreignPile, partsOf, pilesOf } from './board-piles.ts';
import { isTableauOf } from './board-tableau.ts';
import { positionFrom } from './piles.ts';

/** Two decks with a card on each line, and their labels. */
const MOST_LINES = 200;
const FILLED_BY_PLAY: readonly unknown[] = ['home', 'cells', 'waste', 'removed'];
const PILE_LABELS: readonly unknown[] = [...FILLED_BY_PLAY, 'stock', 'column', 'pass'];
/** They say that the lines are no board, which the reader of fresh deals puts better. */
const NO_BOARD: readonly string[] = ['game-under-way', 'column-count', 'unread-pile'];
/** They say only that the lines are no fresh deal. */
const NOT_FRESH: readonly string[] = ['unknown-shape', 'not-a-deck', 'game-under-way'];

/** `fresh` is what became of the text as a fresh deal. That stands, unless the text is more of a board. */
export function parseBoard(text: DealText, fresh: AnyReading, asked: Asked, about: About): AnyReading {
  // Of all that shows play, only a pass and the gaps in a figure can go unseen in a fresh deal.
  if (fresh.ok && !/pass|gjennomgang|[-–—_.]\s/iu.test(text.whole)) return fresh;
  if (text.lines.length > MOST_LINES) return fresh;
  const lines = text.lines.map(labelled);
  const hasPiles = lines.some((line) => PILE_LABELS.includes(line.label?.kind) || line.text.includes('<'));
  const hasGaps = lines.some(hasEmptyPlace);
  // Under a header, the lines are rows.
  if (!(hasPiles || hasGaps) || text.lines.some((line) => isColumnHeader(line.text))) return fresh;

  const showsPlay = lines.some(isPlayed);
  const spelt = spellBoard(lines, lines.length - text.body.length);
  if (!spelt.ok)
    return !fresh.ok && (showsPlay || (hasPiles && hasGaps && NOT_FRESH.includes(fresh.error.code)))
      ? spelt
      : fresh;
  const isLabelled = lines.some(({ label }) => label?.kind === 'column');
  // With nothing to show that they are columns, the lines may be a wrapped deck, or another game's fresh table.
  const filled = spelt.value.filter(({ cards }) => cards.length > 0);
  const isOtherTable = !fresh.ok && fresh.error.code === 'other-game' && !text.whole.includes('<');
  if (!showsPlay && !isLabelled && (isEven(filled) || isOtherTable)) return fresh;
  const piles = boardText(spelt.value, hasPiles);
  const board = readPosition(piles, asked, { ...about, mayBeNone: !showsPlay });
  const { referee, hasNoColumns } = readerFor(asked);
  if (board.ok) {
    if (fresh.ok && !showsPlay && hasPiles) return fresh;
    const doubt = hasNoColumns ? undefined : doubtAboutColumns({ text: text.whole });
    return doubt ? fail({ ...doubt, ...about.span }) : board;
  }

  const { code } = board.error;
  if (fresh.ok) return showsPlay && !NO_BOARD.includes(code) ? board : fresh;
  const freshCode = fresh.error.code;
  if (code === 'game-under-way') return showsPlay && freshCode !== code ? board : fresh;
  const isBoard =
    showsPlay ||
    (code === 'other-game' && freshCode !== code) ||
    ((isLabelled ? NOT_FRESH.includes(freshCode) : freshCode === 'not-a-deck') &&
      piles.hasPilesOf(referee.outline(asked.rules)));
  return isBoard ? board : fresh;
}

function isPlayed({ label, text }: LabelledLine): boolean {
  return label?.kind === 'pass'
    ? label.number !== 1
    : FILLED_BY_PLAY.includes(label?.kind) && !isEmptyPile(text);
}

/** With no pile named, only the gaps in a figure show that the lines are a board. */
function boardText(lines: readonly BoardLine[], hasPiles: boolean): PositionText {
  const hasPilesOf: PositionText['hasPilesOf'] = (outline) => {
    const parts = partsOf(lines, outline);
    return (
      parts.ok &&
      (hasPiles || outline.tableau[0]!.spot !== undefined) &&
      !foreignPile(parts.value, outline) &&
      isTableauOf(parts.value.tableau, outline)
    );
  };
  return {
    hasPilesOf,
    read(referee, rules) {
      const outline = referee.outline(rules);
      if (!hasPiles && !hasPilesOf(outline)) return fail({ code: 'game-under-way', game: rules.game });
      const parts = partsOf(lines, outline);
      const piles = parts.ok ? pilesOf(parts.value, outline, rules.game) : parts;
      return piles.ok ? positionFrom(piles.value, referee, rules) : piles;
    },
  };
}
