import type { Game } from '../../engine/game.ts';
import type { DailyPreset } from './advice/daily.ts';
import type { Refusal } from './codes.ts';
import type { KlondikePosition } from './position.ts';
import type { KlondikeView } from './view.ts';
import { withoutDaily } from './without-daily.ts';

export const game: Game<KlondikePosition, KlondikeView, Refusal> = {
  ...withoutDaily,
  daily: {
    presets: ['classic', 'drawThree'],
    dealOn: async (date, preset: DailyPreset) => (await import('./advice/daily.ts')).dailyDeal(preset, date),
  },
};
