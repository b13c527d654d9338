import { describe, expect, it } from 'vitest';
import { BACKS, TABLES } from '../../src/web/art/catalogue.ts';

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
