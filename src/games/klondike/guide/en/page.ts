import type { GuidePage } from '../../../../wording/guide/page.ts';
import { COVER } from '../scenes.ts';
import { advice, mistakes } from './advice.ts';
import { history, questions } from './background.ts';
import { chances } from './chances.ts';
import { layout } from './layout.ts';
import { rules } from './rules.ts';
import { variants } from './variants.ts';

export const page: GuidePage = {
  title: 'How to play Klondike solitaire',
  label: 'Klondike',
  summary:
    'From the shuffle to the last king: the rules, some good advice, and how often the game can be won.',
  cover: COVER,
  sections: [layout, rules, variants, advice, mistakes, chances, questions, history],
};
