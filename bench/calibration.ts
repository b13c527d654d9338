// Compares the chances that the player gave with what then happened.
import { grouped } from '../src/cli/figures.ts';

export interface Forecast {
  readonly chance: number;
  readonly won: boolean;
  readonly game: number;
}

/** Forecasts in one game share an outcome, so it is games that fill a tenth. */
const WELL_FILLED_GAMES = 100;
const LIMIT_POINTS = 7;

/** Tells whether every well-filled tenth is within the limit. */
export function reportCalibration(forecasts: readonly Forecast[]): boolean {
  let worst = 0;
  for (let tenth = 0; tenth < 10; tenth++) {
    const inTenth = forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const games = new Set(inTenth.map(({ game }) => game)).size;
    if (games === 0) continue;
    const said = (100 * inTenth.reduce((sum, { chance }) => sum + chance, 0)) / inTenth.length;
    const happened = (100 * inTenth.filter(({ won }) => won).length) / inTenth.length;
    if (games >= WELL_FILLED_GAMES) worst = Math.max(worst, Math.abs(said - happened));
    const counts = `${grouped(inTenth.length)} forecasts in ${grouped(games)} games`;
    console.log(
      `  said ${said.toFixed(1).padStart(4)} %, won ${happened.toFixed(1).padStart(5)} % (${counts})`,
    );
  }
  console.log(`  worst well-filled tenth: ${worst.toFixed(1)} points off`);
  return worst <= LIMIT_POINTS;
}
