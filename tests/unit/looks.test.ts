import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BACKS, TABLES } from '../../src/web/art/catalogue.ts';
import { isCutShort } from '../../src/web/storage/cut-short.ts';

function expectStandalone(svg: string) {
  expect(/<text|<image|<filter|NaN|undefined|Infinity/.exec(svg)?.[0]).toBeUndefined();
  const targets = new Set(Array.from(svg.matchAll(/(?:href="|url\()([^")]*)/g), ([, target]) => target));
  for (const target of targets) expect(svg.includes(`id="${target.slice(1)}"`), target).toBe(true);
}

describe('the looks', () => {
  it.each(Object.keys(BACKS))('draw the back %s at any height, from nothing outside', async (name) => {
    const draw = await BACKS[name]();
    for (const height of [1400, 1533, 1650]) {
      const svg = draw(height);
      expect(/viewBox="([^"]*)"/.exec(svg)[1]).toBe(`0 0 1000 ${height}`);
      expectStandalone(svg);
    }
  });

  it.each(Object.keys(TABLES))('draw the table %s in two forms, with no filter to slow it', async (name) => {
    const draw = await TABLES[name]();
    const [light, dark] = ['light', 'dark'].map((form) => draw(form).map(({ svg }) => svg));
    expect(light.join() === dark.join()).toBe(false);
    [...light, ...dark].forEach(expectStandalone);
  });
});

describe('a picture’s file', () => {
  const { back } = JSON.parse(readFileSync('tests/data/backup-v2.json', 'utf8')).photos;
  const jpeg = Buffer.from(back.jpeg, 'base64');
  const hex = (text: string) => Buffer.from(text, 'hex');
  const withThumbnail = Buffer.concat([hex('ffd8ffe10008ffd8ffdaffd9'), jpeg.subarray(2)]);
  const png = hex('89504e470d0a1a0a0000000049454e44ae426082');

  it.each([
    ['a JPEG', jpeg],
    ['a JPEG with a thumbnail', withThumbnail],
    ['a PNG', png],
  ])('that is %s is cut short without its end, but may go on after it', (_, bytes) => {
    expect(isCutShort(bytes)).toBe(false);
    expect(isCutShort(Buffer.concat([bytes, hex('00ffda00')]))).toBe(false);
    for (const length of [9, bytes.length - 6]) expect(isCutShort(bytes.subarray(0, length))).toBe(true);
  });

  it('of another kind is left to the browser', () => {
    expect(isCutShort(Buffer.from('GIF89a'))).toBe(false);
  });
});
