import { countCards, looksLikeCards } from './titles.ts';

/** A spreadsheet puts a comment in quotes when it has a comma. */
const OPENING = /^\s*(?:#|"# )/u;
/** "#12 7D TC …" is a numbered deal, and "#1 7D #2 TC …" a numbered list. */
const NUMBERED = /^\s*#\d+[\s.):,;"]/u;

export function isComment(text: string): boolean {
  return OPENING.test(text) && !(NUMBERED.test(text) && looksLikeCards(text));
}

/** Drops the remark in "7D TC … # a hard one". */
export function withoutRemark(text: string): string {
  const at = text.search(/\s#(?![\d#])/u);
  return at > 0 && countCards(text.slice(0, at)) > 0 ? text.slice(0, at) : text;
}
