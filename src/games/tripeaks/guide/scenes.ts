import type { Card } from '../../../cards/card.ts';
import { numberedDeck } from '../../../cards/shuffle.ts';
import { deal } from '../../../kit/play.ts';
import { aceOnKing } from '../../../wording/guide/neighbours.ts';
import { stock, waste } from '../../../wording/guide/piles.ts';
import type { Scene, ScenePile } from '../../../wording/guide/scene.ts';
import { patience } from '../patience.ts';

export const PICTURED_DEAL = 3;

const dealt = deal(patience, numberedDeck(PICTURED_DEAL), { game: 'tripeaks' });

/** Half a card. */
const ROW_STEP = 1 / 3;
/** Edge to edge, or slivers of the covered cards would show in the gaps. */
const CARD_STEP = 0.89;
const [STOCK_PLACE, WASTE_PLACE, BELOW] = [3.3, 4.7, 2];

/** Face down if no card is named. */
const spot = (row: number, lane: number, ...cards: Card[]): ScenePile => ({
  kind: 'spot',
  x: lane * CARD_STEP,
  y: (row - 1) * ROW_STEP,
  hidden: 1 - cards.length,
  cards,
});
const besidePeak = (x: number, card: Card): ScenePile => ({ ...waste(x, card), y: 2 * ROW_STEP });

export const SCENES = {
  table: {
    piles: [
      ...patience.figure!.map(({ row, lane }, pile) => spot(row, lane, ...dealt.tableau[pile]!.faceUp)),
      ...[stock(dealt.stock.length, STOCK_PLACE), waste(WASTE_PLACE, ...dealt.home)].map((pile) => ({
        ...pile,
        y: BELOW,
      })),
    ],
    marked: ['TS'],
    areas: [
      { from: 0, to: 9 * CARD_STEP, y: 0 },
      { from: STOCK_PLACE, to: STOCK_PLACE, y: BELOW },
      { from: WASTE_PLACE, to: WASTE_PLACE, y: BELOW },
    ],
  },
  aceOnKing: aceOnKing('legal'),
  beforeTurning: {
    piles: [spot(1, 0.5), spot(2, 0, 'QH'), spot(2, 1), spot(3, 1.5, '8D'), besidePeak(2.9, '7C')],
    moves: [{ card: '8D', to: 4, kind: 'legal' }],
  },
  afterTurning: {
    piles: [spot(1, 0.5), spot(2, 0, 'QH'), spot(2, 1, '9S'), besidePeak(2.9, '8D')],
    marked: ['9S'],
  },
  turnTheMost: {
    piles: [spot(1, 2), spot(2, 1.5), spot(2, 2.5), spot(3, 2, '6H'), spot(3, 3, '6S'), besidePeak(0, '5C')],
    moves: [{ card: '6H', to: 5, kind: 'legal' }],
  },
} as const satisfies Record<string, Scene>;

export const COVER: readonly Card[] = ['JC', 'QD', 'KS', 'AH', '2C'];
