// Seen from a page at guide/LANGUAGE/NAME.html. They are relative, so the site works under any sub-path.
import type { Language } from '../../engine/words.ts';

export const ICON_ADDRESS = '../../icon.svg';
export const TOUCH_ICON_ADDRESS = '../../apple-touch-icon.png';
export const STYLES_ADDRESS = '../guide.css';

export function gameAddress(language: Language, query?: string): string {
  return `../../?${query === undefined ? '' : `${query}&`}guide=${language}`;
}

export function pageAddress(language: Language, name: string): string {
  return `../${language}/${name}.html`;
}
