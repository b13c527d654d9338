// The little JSON that a deal needs. `JSON.parse` tells no lines, and drops a repeated key without a word.
import { fail, ok, type Result } from '../cards/result.ts';
import type { DealProblem } from './deal-problem.ts';
import type { TextLine } from './spelling/words.ts';

/** A string has its quotes taken off. Numbers and other bare words are kept as text. */
export type JsonValue = TextLine | { readonly line: number; readonly items: readonly JsonValue[] };

export interface JsonField {
  readonly name: TextLine;
  readonly value: JsonValue;
}

/** A string that is never closed is a token too, so that the line is not searched again from each quote. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|[“”„][^“”]*[“”]?|'[^']*'?|[\w.+-]+|\S/gu;
const WHOLE_TEXT = /^(?:".*"|[“”„].*[“”]|'.*'|[\w.+-]+)$/u;
const DEEPEST_LIST = 4;

/** The fields of one object of strings and lists. It forgives curly quotes and a comma too many. */
export function parseJsonFields(lines: readonly TextLine[]): Result<JsonField[], DealProblem> {
  const tokens = lines.flatMap(({ line, text }) =>
    (text.match(TOKEN) ?? []).map((token) => ({ line, text: token })),
  );
  let at = 0;
  const take = (text: string): boolean => tokens[at]?.text === text && ++at > 0;

  function readText(): TextLine | undefined {
    const token = tokens[at];
    if (token === undefined || !WHOLE_TEXT.test(token.text)) return undefined;
    at++;
    return { line: token.line, text: unquoted(token.text) };
  }

  function readAll<Item>(close: string, readOne: () => Item | undefined): Item[] | undefined {
    const items: Item[] = [];
    while (!take(close)) {
      const item = readOne();
      if (item === undefined || !(take(',') || tokens[at]?.text === close)) return undefined;
      items.push(item);
    }
    return items;
  }

  function readValue(depth: number): JsonValue | undefined {
    if (depth === DEEPEST_LIST || !take('[')) return readText();
    const { line } = tokens[at - 1]!;
    const items = readAll(']', () => readValue(depth + 1));
    return items && { line, items };
  }

  function readField(): JsonField | undefined {
    const name = readText();
    const value = name && take(':') ? readValue(0) : undefined;
    return value && { name: name!, value };
  }

  const fields = take('{') ? readAll('}', readField) : undefined;
  if (fields !== undefined && at === tokens.length) return ok(fields);
  return fail({ code: 'bad-json', text: tokens[at]?.text ?? '', line: (tokens[at] ?? lines.at(-1))?.line });
}

function unquoted(token: string): string {
  if (!/^["'“”„]/u.test(token)) return token;
  const fromCode = (_: string, code: string): string => String.fromCodePoint(Number.parseInt(code, 16));
  return token.slice(1, -1).replaceAll(/\\u([\dA-F]{4})/giu, fromCode);
}

/** Solvitaire writes "foundations", and lonelybot "foundation". */
export function pileNameOf({ text }: TextLine): string {
  const name = text.toLowerCase().replaceAll(/[\s_-]/gu, '');
  return name === 'foundation' ? 'foundations' : name;
}

/** The list under any of these names, if there is one. */
export function listNamed(
  fields: readonly JsonField[],
  ...names: string[]
): readonly JsonValue[] | undefined {
  const value = fields.find(({ name }) => names.includes(pileNameOf(name)))?.value;
  return value && ('items' in value ? value.items : []);
}
