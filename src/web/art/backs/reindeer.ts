import { framedBack } from '../back-frame.ts';
import { moved } from '../motifs/drawing.ts';
import { fromNearest, isInRose, isLouse, knitted, STITCH } from '../motifs/knitting.ts';
import { BACK_COLOURS } from '../palette.ts';

const BLUE = BACK_COLOURS.reindeer;
const WHITE = '#f9f4e6';
const RED = '#cf3340';
const SCALE = 2;

const REINDEER = [
  '.#..#.......#..#...........',
  '.#..#.#...#.#..#...........',
  '..#.#.#...#.#.#............',
  '...##.#...#.##.............',
  '.....##...##...............',
  '......##.##................',
  '.......###..#..............',
  '.....#######...............',
  '...###.####................',
  '.o#########................',
  '.##########................',
  '......######...............',
  '......oooooo.............#.',
  '......########...#####..##.',
  '......###################..',
  '......##################...',
  '......##################...',
  '.......#################...',
  '.....###################...',
  '....####.#######..######...',
  '....##...###.......##.###..',
  '....##...##.......##...###.',
  '.....#...##.......##....##.',
  '.....#...#........#......#.',
  '.........#........#......#.',
  '........##.......##.....##.',
];
const YARNS: Record<string, string> = { '#': WHITE, o: RED };

/** `border` is the first row of the borders above and below the reindeer. */
function yarnAt(column: number, row: number, border: number): string {
  const pattern = (isWhite: boolean): string => (isWhite ? WHITE : BLUE);
  const inBorder = Math.abs(row) - border;
  if (inBorder < 0) {
    const isClear = Math.abs(column) <= 14 && Math.abs(row) <= 13 && !(column > 4 && row < -3);
    return YARNS[REINDEER[row + 13]?.[column + 13] ?? ''] ?? pattern(!isClear && isLouse(column, row, 4));
  }
  if (inBorder === 0 || inBorder === 12) return column % 2 === 0 ? WHITE : RED;
  if (inBorder < 12) {
    const isBetween = fromNearest(column + 6, 12) + Math.abs(Math.abs(inBorder - 6) - 4) === 0;
    return isInRose(fromNearest(column, 12), inBorder - 6, 2) || isBetween ? WHITE : RED;
  }
  return BLUE;
}

/** A child's winter sweater. */
export function reindeer(height: number): string {
  const rows = Math.ceil((height / 2 - 100) / SCALE / STITCH);
  const wool = knitted((column, row) => yarnAt(column, row, rows - 15), [-20, 20], [-rows, rows], 0.2);
  return framedBack({ band: '#1c4279', line: WHITE }, moved(`scale(${SCALE})`, wool), height);
}
