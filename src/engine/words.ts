// Errors and reasons are data with a code, and are put into words at the edge.

export const LANGUAGES = ['nb', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export type InEachLanguage<Words> = Readonly<Record<Language, Words>>;

/** All that the shared code knows of a game's own refusals, problems and reasons. */
export interface Coded {
  readonly code: string;
}

type WithCode<Each, Code> = Each extends { readonly code: infer Codes }
  ? Code extends Codes
    ? Each
    : never
  : never;

/** A sentence for each code, so that the type checker reports one that is missing. */
export type Sentences<Of extends Coded> = {
  readonly [Code in Of['code']]: (given: WithCode<Of, Code>) => string;
};

export type AnySentences = Readonly<Record<string, (given: never) => string>>;

/** From the first of the lists that has the code. Throws a TypeError if none has. */
export function sentenceFor(given: Coded, lists: readonly AnySentences[]): string {
  const list = lists.find((each) => Object.hasOwn(each, given.code));
  if (list === undefined) throw new TypeError(`There are no words for "${given.code}"`);
  return list[given.code]!(given as never);
}
