import { frame as englishFrame } from '../en/guide/frame.ts';
import { klondike as englishKlondike } from '../en/guide/klondike/page.ts';
import type { Language } from '../language.ts';
import { frame as norwegianFrame } from '../nb/guide/frame.ts';
import { klondike as norwegianKlondike } from '../nb/guide/klondike/page.ts';
import type { FrameWords, GuidePage } from './page.ts';

/** A page's name is its address, `guide/LANGUAGE/NAME.html`, so it is kept for good. */
export const GUIDE_PAGES: Record<string, Record<Language, GuidePage>> = {
  klondike: { nb: norwegianKlondike, en: englishKlondike },
};

export const FRAME_WORDS: Record<Language, FrameWords> = { nb: norwegianFrame, en: englishFrame };
