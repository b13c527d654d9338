import browserslistToEsbuild from 'browserslist-to-esbuild';

/** The list of browsers in package.json, as Vite reads one. */
export const STYLE_TARGET = browserslistToEsbuild();

/**
 * Below these versions Vite turns every private field into a WeakMap, which slows the solvers badly. The older ones
 * have class fields too, with two rare faults, and tests/unit/old-browsers.test.ts keeps the site clear of both.
 */
const KEEPS_CLASS_FIELDS: Record<string, number> = { chrome: 98, edge: 98, safari: 16, ios: 16 };

export const SCRIPT_TARGET = STYLE_TARGET.map((target) => {
  const browser = target.replace(/[\d.]+$/u, '');
  return browser + Math.max(Number(target.slice(browser.length)), KEEPS_CLASS_FIELDS[browser] ?? 0);
});
