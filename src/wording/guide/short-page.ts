import type { Block, GuidePage } from './page.ts';

const SECTION_IDS = ['layout', 'rules', 'scoring', 'advice', 'chances', 'screen'] as const;

type SectionId = (typeof SECTION_IDS)[number];

export type SectionTitles = Readonly<Record<SectionId, string>>;

/** The page of a simple game: the usual sections, or some of them. */
export interface ShortPage extends Omit<GuidePage, 'sections'> {
  readonly sections: Readonly<Partial<Record<SectionId, readonly Block[]>>>;
}

export function shortPage(titles: SectionTitles, { sections, ...page }: ShortPage): GuidePage {
  return {
    ...page,
    sections: SECTION_IDS.flatMap((id) => {
      const blocks = sections[id];
      return blocks ? [{ id, title: titles[id], blocks }] : [];
    }),
  };
}
