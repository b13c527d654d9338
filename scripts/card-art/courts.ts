import { optimize } from 'svgo';
import { SUITS } from '../../src/cards/card.ts';
import { GOLD, INK, LINE, NAVY, RED } from '../../src/web/art/palette.ts';
import { loadSourceDeck, type SvgNode } from './source-deck.ts';

const LAYER_VIEW_BOX = '0 0 1300 2000';
const PIP_VIEW_BOX = '-600 -600 1200 1200';
const HALF_TURN = 'rotate(180 650 1000)';
const MIRROR = 'matrix(-1 0 0 1 1300 0)';
const OUTLINE_WIDTH = 6;

/** These leave room for their pip on the right. A fanned card shows its left side, so they are mirrored. */
const MIRRORED = new Set(['JC', 'QC', 'JD', 'QD', 'JH', 'QS']);

const FILLS: Readonly<Record<string, string>> = { red: RED, '#44F': NAVY, '#FC4': GOLD, none: 'none' };

/** Each figure as SVG markup in a 1300 by 2000 box, by card. */
export function drawCourts(): Record<string, string> {
  const deck = loadSourceDeck();
  const courts: Record<string, string> = {};
  for (const suit of SUITS) {
    for (const rank of ['J', 'Q', 'K']) {
      const component = deck[suit + rank.toLowerCase()];
      if (component === undefined) throw new Error(`@letele/playing-cards has no ${rank}${suit}`);
      courts[rank + suit] = drawFigure(component({}), MIRRORED.has(rank + suit));
    }
  }
  return courts;
}

/** A source card defines half a figure in colour layers, and paints each layer both ways up. */
function drawFigure(card: SvgNode, mirrored: boolean): string {
  const definitions = card.children.find((node) => node.tag === 'defs')?.children ?? [];
  const pip = definitions.find((node) => node.attributes.viewBox === PIP_VIEW_BOX);
  // The layers are defined topmost first.
  const layers = definitions.filter((node) => node.attributes.viewBox === LAYER_VIEW_BOX).toReversed();
  if (pip === undefined || layers.length === 0)
    throw new Error('@letele/playing-cards has changed its layout');

  const embroideredPip = `<symbol id="pip" viewBox="${PIP_VIEW_BOX}">${drawChildren(pip)}</symbol>`;
  const painted = layers.map(
    (layer, index) =>
      `<g id="layer${index}">${drawChildren(layer)}</g><use href="#layer${index}" transform="${HALF_TURN}"/>`,
  );
  const transform = mirrored ? ` transform="${MIRROR}"` : '';
  return `<g fill="${INK}" stroke-linecap="round" stroke-linejoin="round"${transform}>${embroideredPip}${painted.join('')}</g>`;
}

function drawChildren(parent: SvgNode): string {
  return parent.children.map(drawShape).join('');
}

function drawShape({ tag, attributes }: SvgNode): string {
  const { d, fill, stroke, strokeWidth, xlinkHref, x, y, width, height, transform } = attributes;
  const kept = {
    href: xlinkHref === undefined ? undefined : '#pip',
    x,
    y,
    width,
    height,
    transform,
    fill: fill === undefined ? undefined : FILLS[fill],
    stroke: stroke === undefined ? undefined : LINE,
    // Outlines inherit their width, so that small cards can have bolder ones.
    'stroke-width': strokeWidth === OUTLINE_WIDTH ? undefined : strokeWidth,
    d: d === undefined ? undefined : roundPath(String(d)),
  };
  const written = Object.entries(kept).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${value}"`,
  );
  return `<${tag} ${written.join(' ')}/>`;
}

/** Whole units are a quarter of a pixel on the largest cards, and take a third of the bytes. */
function roundPath(path: string): string {
  // The stroke stops svgo from dropping the dots, which are lines of no length.
  const { data } = optimize(`<svg><path stroke="red" stroke-linecap="round" d="${path}"/></svg>`, {
    plugins: [{ name: 'convertPathData', params: { floatPrecision: 0, forceAbsolutePath: false } }],
  });
  const rounded = / d="([^"]*)"/.exec(data)?.[1];
  if (rounded === undefined) throw new Error('svgo returned no path');
  return rounded;
}
