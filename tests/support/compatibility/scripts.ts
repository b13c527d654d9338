import { type AnyNode, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { byName, featureAt, isExperimental, isTooNew, pathsUnder } from './features.ts';

/** Parsing refuses all later syntax, regular expressions included. What is too new within this year is named below. */
const ECMA_VERSION = 2022;
const BUILT_INS = 'javascript.builtins';

const BUILT_IN_MEMBERS = byName([...pathsUnder(BUILT_INS), ...pathsUnder(`${BUILT_INS}.Intl`)]);
// Not what is experimental, or else any plain word would be some interface's member.
const DOM_MEMBERS = byName(pathsUnder('api').filter((path) => !isExperimental(path)));

/** The globals whose type is known, by the interfaces that give them their members. */
const INSTANCES = new Map(
  Object.entries({
    document: 'Document',
    navigator: 'Navigator',
    crypto: 'Crypto',
    performance: 'Performance',
    history: 'History',
    location: 'Location',
    signal: 'AbortSignal',
  }),
);
const GLOBAL_OBJECTS = new Set(['window', 'self', 'globalThis']);
const GIVES_ITERATOR = new Set(['keys', 'values', 'entries', 'matchAll']);

const exists = (path: string) => featureAt(path) !== undefined;

function nameOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'ParenthesizedExpression') return nameOf(node.expression);
  return node.type === 'MemberExpression' && !node.computed ? nameOf(node.property) : undefined;
}

function textOf(node: AnyNode | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('');
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

function globalNamed(name: string): string[] {
  return [`${BUILT_INS}.${name}`, `api.${name}`, `api.Window.${name}`].filter(exists).slice(0, 1);
}

/** What a name or a member may be. Built code has no types, so a member may be any that has its name. */
function meaningsOf(node: AnyNode, ownNames: ReadonlySet<string>): readonly string[] {
  // Shorter names are the minifier's.
  if (node.type === 'Identifier') return node.name.length > 2 ? globalNamed(node.name) : [];
  const name = nameOf(node);
  if (node.type !== 'MemberExpression' || name === undefined) return [];
  const { object } = node;
  const owner = nameOf(object) ?? '';
  if (GLOBAL_OBJECTS.has(owner)) return globalNamed(name);

  const owners = INSTANCES.has(owner) ? [`api.${INSTANCES.get(owner)}`] : [];
  if (/^[A-Z]../u.test(owner)) owners.push(...meaningsOf(object, ownNames));
  if (isIterator(object)) owners.push(`${BUILT_INS}.Iterator`);
  const exact = owners.flatMap((path) => [`${path}.${name}_static`, `${path}.${name}`]).find(exists);
  if (exact !== undefined) return [exact];

  const candidates = [
    ...(BUILT_IN_MEMBERS.get(name) ?? []),
    ...[name, `${name}_static`].flatMap((key) => DOM_MEMBERS.get(key) ?? []),
  ];
  // A polyfill defines an array's method too, so that is no sign of its being the code's own.
  const isOwn = ownNames.has(name) && !candidates.some((path) => path.startsWith(`${BUILT_INS}.Array.`));
  return isOwn ? [] : candidates;
}

function isIterator(node: AnyNode): boolean {
  if (node.type !== 'CallExpression' || node.arguments.length > (nameOf(node.callee) === 'matchAll' ? 1 : 0))
    return false;
  return GIVES_ITERATOR.has(nameOf(node.callee));
}

/** MDN lists an option under its function, as `options_NAME_parameter`. */
function optionsIn(call: AnyNode, meanings: readonly string[]): string[][] {
  const name = nameOf(call.callee);
  const functions = meanings.map((path) => (call.type === 'NewExpression' ? `${path}.${name}` : path));
  const parts = functions.flatMap((path) => [path, `${path}.options_parameter`]).flatMap(pathsUnder);
  return call.arguments
    .flatMap((argument) => argument.properties ?? [])
    .flatMap(({ key, value }) => {
      const option = key && nameOf(key);
      if (name === 'Worker' && textOf(value) === 'module') return [['api.Worker.Worker.ecmascript_modules']];
      // A keyframe's offset is its time, and not the property.
      const animated = name === 'animate' && option !== 'offset' ? [styleProperty(option ?? '')] : [];
      return [animated, parts.filter((path) => path.endsWith(`.options_${option}_parameter`))];
    });
}

function inPattern(pattern: string, flags: string): string[][] {
  parse(`/${pattern.replaceAll(/\\.|[/\n]/gsu, (text) => (text.length > 1 ? text : 'x')) || 'x'}/${flags}`, {
    ecmaVersion: ECMA_VERSION,
  });
  return flags.includes('d') ? [[`${BUILT_INS}.RegExp.hasIndices`]] : [];
}

/** Each use is a list of the features that it may be. */
function usesAt(node: AnyNode, ownNames: ReadonlySet<string>): (readonly string[])[] {
  // In strings too, since the build turns a pattern that it cannot lower into a call of RegExp.
  if (/\(\?<[=!]/u.test(node.regex?.pattern ?? textOf(node) ?? ''))
    return [['javascript.regular_expressions.lookbehind_assertion']];
  switch (node.type) {
    case 'StaticBlock':
      return [['javascript.classes.static.initialization_blocks']];
    case 'Property':
      // As an element's attribute in JSX.
      return [[`html.global_attributes.${nameOf(node.key)}`]];
    case 'Identifier':
      return [meaningsOf(node, ownNames)];
    case 'MemberExpression':
      if (nameOf(node.object) === 'style') return [[styleProperty(nameOf(node) ?? '')]];
      return [meaningsOf(node, ownNames)];
    case 'CallExpression':
    case 'NewExpression': {
      const [pattern, flags] = node.arguments;
      if (nameOf(node.callee) === 'RegExp' && !pattern?.expressions?.length && textOf(pattern) !== undefined)
        return inPattern(textOf(pattern), textOf(flags) ?? '');
      const meanings = meaningsOf(node.callee, ownNames);
      const constructors = meanings.map((path) => `${path}.${nameOf(node.callee)}`);
      return [node.type === 'NewExpression' ? constructors : [], ...optionsIn(node, meanings)];
    }
    default:
      return [];
  }
}

/** Syntax that the oldest browsers parse, but run wrongly. */
function engineFaultsAt(node: AnyNode, ancestors: readonly AnyNode[]): string[] {
  const scope = () => ancestors.findLast(({ type }) => /Function|PropertyDefinition/u.test(type))?.type;
  if (node.type === 'AwaitExpression' && scope() === undefined)
    return ['Await outside a function, in Safari'];
  if (node.type === 'ParenthesizedExpression' && scope() === 'PropertyDefinition')
    return ['Parentheses in the value of a class field, in Safari 15'];
  if (node.type === 'PropertyDefinition' && node.static && ['name', 'length'].includes(nameOf(node.key)))
    return ['A static field called name or length, in Chrome before 98'];
  return [];
}

function styleProperty(name: string): string {
  return `css.properties.${name.replaceAll(/[A-Z]/gu, (capital) => `-${capital.toLowerCase()}`)}`;
}

function isOwnObject(node: AnyNode | undefined): boolean {
  return node !== undefined && (node.type === 'ThisExpression' || nameOf(node) === 'prototype');
}

/** The names that the code gives to members of its own, which say nothing about a browser's of the same name. */
function namesDefinedIn(programs: readonly AnyNode[]): Set<string> {
  const names = new Set<string>();
  for (const program of programs) {
    fullAncestor(program, (node) => {
      if (node.type === 'ObjectExpression')
        for (const { key } of node.properties) names.add(key && nameOf(key));
      if (node.type === 'ClassBody') for (const { key } of node.body) names.add(key && nameOf(key));
      if (node.type === 'AssignmentExpression' && isOwnObject(node.left.object)) names.add(nameOf(node.left));
      if (node.type === 'ExportNamedDeclaration')
        for (const { exported } of node.specifiers) names.add(nameOf(exported));
    });
  }
  return names;
}

/**
 * The features that some listed browser lacks, in scripts that run together. Throws on syntax that is too new.
 * `partners` are the scripts that send them messages.
 */
export function tooNewInScripts(
  scripts: readonly string[],
  { inWorker = false, partners = [] } = {},
): string[] {
  // A worker is no module, so an import in it is an error.
  const sourceType = inWorker ? 'script' : 'module';
  const programs = scripts.map((code) =>
    parse(code, { ecmaVersion: ECMA_VERSION, sourceType, preserveParens: true }),
  );
  const ownNames = namesDefinedIn([
    ...programs,
    ...partners.map((code) => parse(code, { ecmaVersion: 'latest', sourceType: 'module' })),
  ]);
  const found = new Set<string>();
  for (const program of programs) {
    fullAncestor(program, (node, _, ancestors) => {
      if (inWorker && node.type === 'ImportExpression')
        found.add('javascript.operators.import.worker_support');
      for (const fault of engineFaultsAt(node, ancestors)) found.add(fault);
      for (const meanings of usesAt(node, ownNames)) {
        if (meanings.every((path) => isTooNew(path))) for (const path of meanings) found.add(path);
      }
    });
  }
  return [...found].toSorted();
}
