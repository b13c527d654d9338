import { gzipSync } from 'node:zlib';
import { COURTS, LETTERS } from 'virtual:card-art';
import { describe, expect, it } from 'vitest';
import { ORDERED_DECK, rankOf, suitOf } from '../../src/cards/card.ts';
import { backSvg } from '../../src/web/art/back.ts';
import { faceSvg, indexSvg, type FaceStyle } from '../../src/web/art/face.ts';
import { SUIT_PATHS } from '../../src/web/art/pips.ts';

const STYLES: FaceStyle[] = [
  { letters: 'english', pips: 'one' },
  { letters: 'english', pips: 'counted' },
  { letters: 'norwegian', pips: 'one' },
  { letters: 'norwegian', pips: 'counted' },
];

describe('card art', () => {
  it.each(STYLES)('gives every card its own face and tile ($letters, $pips)', (style) => {
    expect(new Set(ORDERED_DECK.map((card) => faceSvg(card, style))).size).toBe(52);
    expect(new Set(ORDERED_DECK.map((card) => indexSvg(card, style))).size).toBe(52);
  });

  it('changes only aces, jacks and queens in Norwegian', () => {
    const changed = ORDERED_DECK.filter(
      (card) =>
        faceSvg(card, { letters: 'english', pips: 'one' }) !==
        faceSvg(card, { letters: 'norwegian', pips: 'one' }),
    );
    expect(changed).toEqual(ORDERED_DECK.filter((card) => /^[AJQ]/.test(card)));
  });

  it('counts out as many pips as the rank', () => {
    const indexPips = 2;
    for (const card of ORDERED_DECK.filter((each) => rankOf(each) <= 10)) {
      const face = faceSvg(card, { letters: 'english', pips: 'counted' });
      const pips = face.split(SUIT_PATHS[suitOf(card)]).length - 1;
      expect(pips - indexPips, card).toBe(rankOf(card));
    }
  });

  it('makes documents that need nothing from outside', () => {
    const faces = STYLES.flatMap((style) => ORDERED_DECK.map((card) => faceSvg(card, style)));
    for (const svg of [...faces, backSvg()]) {
      expect(svg).not.toMatch(/<text|<image|<filter|NaN|undefined/);
      for (const [, target] of svg.matchAll(/(?:href="|url\()([^")]*)/g)) {
        expect(svg.includes(`id="${target!.slice(1)}"`), target).toBe(true);
      }
    }
  });

  it('keeps the courts and letters within their share of a 70 kB download', () => {
    expect(gzipSync(JSON.stringify([COURTS, LETTERS])).length).toBeLessThan(67_000);
  });
});

it('gives four colours, of which the red suits stay warm and light and the black ones cold and dark', () => {
  const [clubs, diamonds, hearts, spades] = ['2C', '2D', '2H', '2S'].map((card) => {
    const [, hex] = /<g fill="#(\w{6})"/.exec(
      faceSvg(card, { letters: 'english', pips: 'one', fourColours: true }),
    );
    return { hex, red: parseInt(hex.slice(0, 2), 16) };
  });
  expect(new Set([clubs, diamonds, hearts, spades].map(({ hex }) => hex)).size).toBe(4);
  expect(Math.min(diamonds.red, hearts.red) - Math.max(clubs.red, spades.red)).toBeGreaterThan(150);
});
