/** Control codes, line breaks, and the marks that turn the direction of the text. */
const OBEYED = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const SHORT_FORMS: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line that a terminal shows as it is, whatever a file's name or contents have put in it. */
export function visible(text: string): string {
  return text.replaceAll(
    OBEYED,
    (sign) => SHORT_FORMS[sign] ?? `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Every error, warning and notice goes this way. */
export function printNotice(line: string): void {
  console.error(visible(line));
}

/** Commander ends its errors with a line break, and may add a suggestion on a line of its own. */
export function visibleUsageError(text: string): string {
  const [, message = '', ending = ''] = /^(.*?)((?:\n\(Did you mean [\w ,-]+\?\))?\n?)$/su.exec(text)!;
  return visible(message) + ending;
}
