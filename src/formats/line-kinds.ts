// Lines with no cards spelt out, which are part of a deal all the same and must not pass for titles.

/** More than a date and a time have. */
export const FEWEST_DIGITS = 21;

export const digitsIn = (text: string): string => text.replaceAll(/\D/gu, '');

export function looksLikeDigits(text: string): boolean {
  const { length } = digitsIn(text);
  return length >= FEWEST_DIGITS && length >= 0.9 * text.replaceAll(/[^\p{L}\p{S}\d]/gu, '').length;
}

/** Loose enough to take in a field too many or too few, but not a deck with full stops between its cards. */
export function looksLikeLayoutText(text: string): boolean {
  return /^\s*(?:[\w?-]*\.){6,32}\d+(?:[_~][\w?~]*)?\s*$/u.test(text) && /[2-9TJQKA][CDHS]|\?/iu.test(text);
}

/** A position that has been cut or mistyped must not pass for a deck with full stops between its cards. */
export function mayBeLayoutText(text: string): boolean {
  const hasFields = /^\.|\.\./u.test(text) && text.split('.').length > 4 && text.split(' ').length <= 3;
  return hasFields && /(?:[2-9TJQKA][CDHS]|\?\?){2}/iu.test(text);
}

export function looksLikeJson(text: string): boolean {
  return /^[\s[]*\{\s*(?:$|["'“”„}]|\w+\s*:)|["”]\s*:\s*\[/u.test(text);
}

export function isTalonLine(text: string): boolean {
  return /^[\s,;"]*talon[\s,;"]*(?::|$)/iu.test(text);
}
