import type { Plugin } from 'vite';
import { drawCourts } from './courts.ts';
import { drawLetters } from './letters.ts';

const MODULE_ID = 'virtual:card-art';
const RESOLVED_ID = `\0${MODULE_ID}`;

/** Serves `virtual:card-art`: the court figures and index letters, drawn from their packages at build time. */
export function cardArt(): Plugin {
  let source: string | undefined;
  return {
    name: 'card-art',
    resolveId(id): string | undefined {
      return id === MODULE_ID ? RESOLVED_ID : undefined;
    },
    load(id): string | undefined {
      if (id !== RESOLVED_ID) return undefined;
      source ??= [
        `export const COURTS = ${JSON.stringify(drawCourts())};`,
        `export const LETTERS = ${JSON.stringify(drawLetters())};`,
      ].join('\n');
      return source;
    },
  };
}
