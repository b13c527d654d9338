import { type CssNode, find, parse, walk } from 'css-tree';
import { byName, featureAt, isTooNew, pathsUnder } from './features.ts';

const TYPES = ['css.types', ...pathsUnder('css.types')];
const FUNCTIONS = byName([...TYPES, ...pathsUnder('css.types.image')]);

/** MDN lists these units in groups. */
const UNIT_GROUPS: readonly [RegExp, string][] = [
  [/^cq/u, 'container_query_length_units'],
  [/^dv/u, 'viewport_percentage_units_dynamic'],
  [/^sv/u, 'viewport_percentage_units_small'],
  [/^lv/u, 'viewport_percentage_units_large'],
];

/** The features that one node may be. */
function meaningsOf(node: CssNode, property = '', atRule = ''): readonly string[] {
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${atRule}.${node.name.replace(/^(?:min|max)-/u, '')}`];
    case 'FeatureRange':
      return ['css.at-rules.media.range_syntax'];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return node.name.startsWith('-') ? [] : [`css.selectors.${node.name}`];
    case 'Nth':
      return node.selector ? ['css.selectors.nth-child.of_syntax'] : [];
    case 'Function':
      return FUNCTIONS.get(node.name) ?? [];
    case 'Dimension':
      return [`css.types.length.${UNIT_GROUPS.find(([group]) => group.test(node.unit))?.[1] ?? node.unit}`];
    case 'Identifier':
      return [`css.properties.${property}.${node.name}`];
    default:
      return [];
  }
}

/** The features that some listed browser lacks, where the sheet has nothing older to fall back on. */
export function tooNewInStyles(css: string): string[] {
  const found = new Set<string>();
  const sheet = parse(css, { parseCustomProperty: true });
  walk(sheet, function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    if (node.type === 'Rule' && this.rule) found.add('css.selectors.nesting');
    const property = node.type === 'Declaration' ? node.property : this.declaration?.property;
    if (property?.startsWith('-webkit-')) return undefined;
    const siblings = property === undefined ? [] : this.block.children.toArray();
    const prefixes = siblings.some((other) => other.property === `-webkit-${property}`) ? ['-webkit-'] : [];

    if (node.type === 'Declaration') {
      if (isTooNew(`css.properties.${property}`, prefixes)) found.add(`css.properties.${property}`);
      return hasFallback(node, siblings) ? walk.skip : undefined;
    }
    const meanings = meaningsOf(node, property, this.atrule?.name).filter((path) => featureAt(path));
    if (meanings.length > 0 && meanings.every((path) => isTooNew(path, prefixes))) found.add(meanings[0]);
    return undefined;
  });
  return [...found].toSorted();
}

/** A browser keeps an earlier declaration in place of one that it cannot read, unless variables hide the fault. */
function hasFallback(declaration: CssNode, siblings: readonly CssNode[]): boolean {
  const isRepeat = siblings.find(({ property }) => property === declaration.property) !== declaration;
  const usesVariable = find(declaration, ({ type, name }) => type === 'Function' && name === 'var');
  return isRepeat && !declaration.property.startsWith('--') && !usesVariable;
}
