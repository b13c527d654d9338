// How often the hints win the daily deals: tsx bench/daily.ts [DAYS]
import { playOut } from '../src/advice/autoplay.ts';
import { dailyDeal, daysAfter, FIRST_DAY } from '../src/engine/daily.ts';
import { BOOKS } from '../src/games/index.ts';
import { loadDailyLists } from '../src/loading/daily.ts';
import { loadAdvising } from '../src/loading/searches.ts';
import { withoutPauses } from '../src/solver/slices.ts';

const DAYS = Number(process.argv[2] ?? 40);

for (const book of BOOKS) {
  for (const [preset, list] of Object.entries(await loadDailyLists(book))) {
    const rules = book.presets[preset]!;
    const game = await loadAdvising(rules);
    const deals = Array.from({ length: DAYS }, (_, day) => dailyDeal(list, daysAfter(FIRST_DAY, day)));
    const won = deals.filter(
      (number) => withoutPauses(playOut(game, game.deal(game.numberedDeck(number, rules), rules), {})).won,
    );
    console.log(`${preset}: the hints win ${won.length} of ${DAYS}`);
  }
}
