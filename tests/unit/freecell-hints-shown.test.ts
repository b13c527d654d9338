import { movedCard } from '../../src/engine/move.ts';
import { whyIllegal } from '../../src/games/freecell/play.ts';
import { isHome } from '../support/common-claims.ts';
import { cramped, numbered, numberedWith } from '../support/freecell.ts';
import { describeHintsShown } from '../support/hints-shown.ts';
import { itSpreadsItsReasons } from '../support/reason-shares.ts';

const freeCells = ({ cells }) => cells.filter((card) => card === null).length;
const columnWith = ({ columns }, card) => columns.find((cards) => cards.includes(card)) ?? [];
const depthOf = (position, card) => columnWith(position, card).toReversed().indexOf(card);

describeHintsShown(
  [
    ...[1, 2, 3, 4, 5, 6].map(numbered),
    ...[0, 1, 2, 3, 4, 5].map(cramped),
    numberedWith(38, 1),
    numberedWith(46, 1),
  ].map((first) => ({ first })),
  {
    'frees-cell': ({ before, played }) => freeCells(played) === freeCells(before) + 1,
    'digs-for': ({ before, played, later }, { card }) =>
      depthOf(played, card) > 0 &&
      depthOf(played, card) < depthOf(before, card) &&
      later.some(({ move }) => movedCard(move) === card),
    'frees-for': ({ before, played, later }, { card, next }) => {
      const column = columnWith(later.find(({ move }) => movedCard(move) === card).played, card);
      return (
        depthOf(before, card) > 0 && depthOf(played, card) === 0 && column[column.indexOf(card) - 1] === next
      );
    },
    'bares-riser': ({ before, played, move, end }, { card }) =>
      columnWith(before, card).includes(movedCard(move)) &&
      depthOf(before, card) > 0 &&
      whyIllegal(played, `${card}-f`) === undefined &&
      isHome(end, card),
    'clears-way': ({ before, played, later: [{ move }] }, { card }) =>
      movedCard(move) === card &&
      depthOf(played, card) > 0 &&
      whyIllegal(before, move)?.code === 'run-too-long',
  },
  itSpreadsItsReasons,
);
