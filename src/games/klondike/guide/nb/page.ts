import type { GuidePage } from '../../../../wording/guide/page.ts';
import { COVER } from '../scenes.ts';
import { advice, mistakes } from './advice.ts';
import { history, questions } from './background.ts';
import { chances } from './chances.ts';
import { layout } from './layout.ts';
import { rules } from './rules.ts';
import { variants } from './variants.ts';

export const page: GuidePage = {
  title: 'Slik legger du 7er kabal',
  label: 'Sjuer',
  summary:
    'Fra du stokker kortene til siste konge er på plass: regler, gode råd og hvor ofte kabalen går opp.',
  cover: COVER,
  sections: [layout, rules, variants, advice, mistakes, chances, questions, history],
};
