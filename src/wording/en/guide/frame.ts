import type { FrameWords } from '../../guide/page.ts';

export const frame: FrameWords = {
  languageName: 'English',
  site: 'Game and language',
  pages: 'Pages of the guide',
  toGame: 'To the game',
  contents: 'Contents',
  toContents: 'To the contents',
  legal: 'Allowed',
  illegal: 'Not allowed',
  credits: 'Sjuerkabal is free software under the MIT licence. Court cards by Adrian Kennard (CC0).',
};
