import type { FrameWords } from '../../guide/page.ts';

export const frame: FrameWords = {
  languageName: 'Norsk',
  site: 'Spill og språk',
  pages: 'Sidene i veiledningen',
  toGame: 'Til spillet',
  contents: 'Innhold',
  toContents: 'Til innholdslista',
  legal: 'Lov',
  illegal: 'Ikke lov',
  credits: 'Sjuerkabal er fri programvare under MIT-lisensen. Billedkort av Adrian Kennard (CC0).',
};
