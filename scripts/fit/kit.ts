// Plays a game from the kit by its hints, and prints the calibration for its tactics: npm run fit:kit -- GAME DEALS
import { playOut } from '../../src/advice/autoplay.ts';
import { NO_CORRECTION } from '../../src/advice/log-odds.ts';
import { rulesOf } from '../../src/games/books.ts';
import { refereeOf } from '../../src/kit/referee.ts';
import { searchesOf } from '../../src/kit/searches.ts';
import { loadPatience, loadTactics } from '../../src/loading/kit.ts';
import { withoutPauses } from '../../src/solver/slices.ts';
import { fitLine, type Forecast } from './logistic-line.ts';

/** Far above the deals that the figures are measured on. */
const FIRST_DEAL = 1_000_001;

const [name = '', deals = '500'] = process.argv.slice(2);
const [rules, patience] = [rulesOf({ game: name }), await loadPatience(name)];
const tactics = { ...(await loadTactics(name)), calibration: NO_CORRECTION };
const game = { ...refereeOf(patience), ...searchesOf(patience, tactics) };

const games = Array.from({ length: Number(deals) }, (_, step) => {
  const guessed: number[] = [];
  const first = game.deal(game.numberedDeck(FIRST_DEAL + step, rules), rules);
  const { won } = withoutPauses(
    playOut(game, first, {}, ({ prospect, winChance }) => prospect === 'hidden' && guessed.push(winChance)),
  );
  return {
    won,
    forecasts: guessed.map((chance): Forecast => ({ logOdds: Math.log(chance / (1 - chance)), won })),
  };
});
const { slope, lift } = fitLine(
  games.flatMap(({ forecasts }) => forecasts),
  NO_CORRECTION,
);
console.log(`${games.filter(({ won }) => won).length} of ${deals} won`);
console.log(`calibration: { slope: ${slope.toFixed(2)}, lift: ${lift.toFixed(2)} },`);
