import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** An SVG element, with React's attribute names. */
export interface SvgNode {
  tag: string;
  attributes: Attributes;
  children: SvgNode[];
}

/** The package's components by name: suit, then rank in lower case, such as `Hq`. */
export type SourceDeck = Record<string, (props: object) => SvgNode>;

function createElement(tag: string, attributes: Attributes | null, ...children: (SvgNode | null)[]): SvgNode {
  return { tag, attributes: attributes ?? {}, children: children.filter((child) => child !== null) };
}

/** The package ships only React components, so they are run against a stand-in that builds plain trees. */
export function loadSourceDeck(): SourceDeck {
  const file = createRequire(import.meta.url).resolve('@letele/playing-cards/dist/index.esm.js');
  const script = readFileSync(file, 'utf8')
    .replace(/^import .*$/gm, '')
    .replace(/^export (.*);$/m, (_, names: string) => `(${names.replace(/(\w+) as (\w+)/g, '$2: $1')})`);
  return runInNewContext(script, { React: { createElement }, _extends: Object.assign }) as SourceDeck;
}
