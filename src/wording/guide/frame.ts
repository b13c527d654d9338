import type { InEachLanguage } from '../../engine/words.ts';
import { frame as en } from '../en/guide/frame.ts';
import { frame as nb } from '../nb/guide/frame.ts';
import type { FrameWords } from './page.ts';

export const FRAME_WORDS: InEachLanguage<FrameWords> = { nb, en };
