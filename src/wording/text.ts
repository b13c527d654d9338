const LONGEST_QUOTE = 24;
const LONGEST_LIST = 8;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Input as it is quoted back, cut short so that a stray paragraph does not bury the message. */
export function clipped(text: string): string {
  // A terminal would obey a pasted colour code, and so hide the very thing that is wrong.
  const visible = text.replaceAll(/\p{Cc}/gu, '\uFFFD');
  return visible.length > LONGEST_QUOTE ? `${visible.slice(0, LONGEST_QUOTE)}…` : visible;
}

export function shortList(items: readonly string[]): string {
  return items.slice(0, LONGEST_LIST).join(', ') + (items.length > LONGEST_LIST ? ' …' : '');
}

/** Makes the function that writes "1 card" and "2 cards" in one language. */
export function counter(locale: string): (count: number, one: string, other: string) => string {
  let rules: Intl.PluralRules | undefined;
  return (count, one, other) => {
    rules ??= new Intl.PluralRules(locale);
    return `${count} ${rules.select(count) === 'one' ? one : other}`;
  };
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const padded = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${padded(seconds)}`
    : `${Math.floor(minutes / 60)}:${padded(minutes)}:${padded(seconds)}`;
}

/** Those of the sentences that apply, as one text. */
export function sentences(...each: (string | false)[]): string {
  return each.filter(Boolean).join(' ');
}
