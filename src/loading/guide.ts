import type { InEachLanguage } from '../engine/words.ts';
import { GAME_IDS } from '../games/books.ts';
import { compare as en } from '../wording/en/guide/compare.ts';
import type { GuidePage } from '../wording/guide/page.ts';
import { compare as nb } from '../wording/nb/guide/compare.ts';

/** A page's name is its address, `guide/LANGUAGE/NAME.html`. */
export type GuidePages = Readonly<Record<string, InEachLanguage<GuidePage>>>;

export async function loadGuide(): Promise<GuidePages> {
  const modules = (await Promise.all(GAME_IDS.map((game) => import(`../games/${game}/guide/pages.ts`)))) as {
    pages: InEachLanguage<GuidePage>;
  }[];
  return {
    ...Object.fromEntries(modules.map(({ pages }, at) => [GAME_IDS[at]!, pages])),
    compare: { nb, en },
  };
}
