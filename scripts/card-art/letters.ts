import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype, { type Font, type PathCommand } from 'opentype.js';
import type { Letter } from 'virtual:card-art';

const LABELS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'E', 'Kn', 'D'];
const FONT_FILE = '@fontsource/besley/files/besley-latin-800-normal.woff';

const HEIGHT = 240;
/** Wider labels are condensed to this, which keeps them inside the visible part of a fanned card. */
const MAX_WIDTH = 345;
/** The font's digits are narrow beside its capitals; evening them out opens the 6, 8 and 9 on small cards. */
const DIGIT_STRETCH = 1.12;
const CAPITAL_STRETCH = 0.92;
/** The space between two characters, in font units of 1000 to the em. */
const CHARACTER_GAP = 35;
/** The tail of the Q is flattened to this share of its depth, so that the bowl can stay large. */
const TAIL_FLATTENING = 0.6;

type Point = readonly [x: number, y: number];
interface Segment {
  command: string;
  points: Point[];
}

/** The outline of every rank label, all of one height. */
export function drawLetters(): Record<string, Letter> {
  const file = readFileSync(createRequire(import.meta.url).resolve(FONT_FILE));
  const font = opentype.parse(new Uint8Array(file).buffer);
  return Object.fromEntries(
    LABELS.map((label) => [
      label,
      fitToIndex(outlineOf(font, label), /\d/.test(label) ? DIGIT_STRETCH : CAPITAL_STRETCH),
    ]),
  );
}

/** Sets the characters by their ink: the font's own spacing is too loose for an index. */
function outlineOf(font: Font, label: string): Segment[] {
  let left = 0;
  return label.split('').flatMap((character) => {
    const path = font.charToGlyph(character).getPath(0, 0, 1000);
    const { x1, x2 } = path.getBoundingBox();
    const shift = left - x1;
    left += x2 - x1 + CHARACTER_GAP;
    const flatten = character === 'Q' ? TAIL_FLATTENING : 1;
    return path.commands.map((command) => ({
      command: command.type,
      points: pointsOf(command).map(([x, y]): Point => [x + shift, y > 0 ? y * flatten : y]),
    }));
  });
}

function pointsOf(command: PathCommand): Point[] {
  if (command.type === 'Z') return [];
  const points: Point[] = [];
  if (command.type === 'Q' || command.type === 'C') points.push([command.x1, command.y1]);
  if (command.type === 'C') points.push([command.x2, command.y2]);
  return [...points, [command.x, command.y]];
}

function fitToIndex(outline: Segment[], stretch: number): Letter {
  const points = outline.flatMap((segment) => segment.points);
  const right = Math.max(...points.map(([x]) => x));
  const top = Math.min(...points.map(([, y]) => y));
  const bottom = Math.max(...points.map(([, y]) => y));
  const scaleY = HEIGHT / (bottom - top);
  const scaleX = Math.min(scaleY * stretch, MAX_WIDTH / right);
  const write = ([x, y]: Point): string => `${Math.round(x * scaleX)} ${Math.round((y - top) * scaleY)}`;
  return {
    path: outline.map((segment) => segment.command + segment.points.map(write).join(' ')).join(''),
    width: Math.round(right * scaleX),
    height: HEIGHT,
  };
}
