import { KING, rankOf } from '../../cards/card.ts';
import { whyNotOn } from '../../engine/building.ts';
import type { KitRefusal } from '../../kit/codes.ts';
import { type Patience, row } from '../../kit/patience.ts';

const COLUMNS = 7;
const OPEN_ROWS = 4;

export const patience: Patience<KitRefusal> = {
  dealing: [
    ...Array.from({ length: COLUMNS }, (_, first) => row(first, COLUMNS, (pile) => pile === first)),
    ...Array.from({ length: OPEN_ROWS }, () => row(1, COLUMNS)),
  ].flat(),
  building: {
    carries: true,
    whyNotOn(card, host) {
      if (host !== undefined) return whyNotOn(card, host);
      return rankOf(card) === KING ? undefined : { code: 'needs-king', card };
    },
  },
  home: { kind: 'foundations' },
};
