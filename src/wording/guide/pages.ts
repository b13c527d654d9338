import { compare as englishCompare } from '../en/guide/compare.ts';
import { frame as englishFrame } from '../en/guide/frame.ts';
import { freecell as englishFreeCell } from '../../games/freecell/wording/guide/en.ts';
import { klondike as englishKlondike } from '../../games/klondike/wording/guide/en/page.ts';
import { pyramid as englishPyramid } from '../../games/pyramid/wording/guide/en.ts';
import { spider as englishSpider } from '../../games/spider/wording/guide/en.ts';
import type { Language } from '../language.ts';
import { compare as norwegianCompare } from '../nb/guide/compare.ts';
import { frame as norwegianFrame } from '../nb/guide/frame.ts';
import { freecell as norwegianFreeCell } from '../../games/freecell/wording/guide/nb.ts';
import { klondike as norwegianKlondike } from '../../games/klondike/wording/guide/nb/page.ts';
import { pyramid as norwegianPyramid } from '../../games/pyramid/wording/guide/nb.ts';
import { spider as norwegianSpider } from '../../games/spider/wording/guide/nb.ts';
import type { FrameWords, GuidePage } from './page.ts';

/** A page's name is its address, `guide/LANGUAGE/NAME.html`, so it is kept for good. */
export const GUIDE_PAGES: Record<string, Record<Language, GuidePage>> = {
  klondike: { nb: norwegianKlondike, en: englishKlondike },
  freecell: { nb: norwegianFreeCell, en: englishFreeCell },
  spider: { nb: norwegianSpider, en: englishSpider },
  pyramid: { nb: norwegianPyramid, en: englishPyramid },
  compare: { nb: norwegianCompare, en: englishCompare },
};

export const FRAME_WORDS: Record<Language, FrameWords> = { nb: norwegianFrame, en: englishFrame };
