import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Rules } from '../../../engine/position.ts';
import { GAME_IDS, rulesOf } from '../../../games/books.ts';
import { isWorthKeeping } from '../../../session/record.ts';
import type { Session } from '../../../session/session.ts';
import { lastRulesOf } from '../../core/last-rules.ts';
import { ownChoice, ownGame } from '../../core/opening.ts';
import { namesOf, words } from '../../core/words.ts';
import { Dialog } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useToday } from '../daily/use-today.ts';
import { dealKindOf } from './choosing.ts';
import { DealButtons } from './deal-buttons.tsx';
import { prepareDeal } from './dealing.ts';
import { EarlierGames } from './earlier-games.tsx';
import { GameCard, variantName } from './game-card.tsx';
import { lastPlayed, standsForItsGame } from './last-played.ts';
import { TodaysDeal } from './todays-deal.tsx';
import { chooserWords } from './words.ts';

/** With more, the pictures on a tablet are made smaller. */
const FEW_GAMES = 4;

/** The player's own game needs no reading, and may be newer than what is stored. */
function ownInProgress(game: string, today: string): Session | undefined {
  const own = ownGame.peek();
  if (own?.record.rules.game !== game || own.won || !isWorthKeeping(own.record)) return undefined;
  return standsForItsGame({ origin: own.record.origin, outcome: 'open' }, today) ? own : undefined;
}

/** Every game, with the next deal of the player's own at the foot, where it needs no scrolling. */
export function GamesPage({ onRules }: { onRules: (rules: Rules) => void }): JSX.Element {
  const [text, { newGame }] = [chooserWords.value, words.value];
  const today = useToday();
  const played = useLoaded(() => lastPlayed(today), [today]);
  const own = ownChoice();
  useEffect(() => void prepareDeal(), []);
  const details = [variantName(own.rules), newGame.deals[dealKindOf(own.game)]].filter(Boolean);
  const footer = (
    <>
      <button type="button" class="next-deal" onClick={() => onRules(own.rules)}>
        <span>
          <b>{namesOf(own.rules).game}</b> · {details.join(' · ')}
        </span>{' '}
        <span>
          {text.change}
          <ChevronRight />
        </span>
      </button>
      <DealButtons rules={own.rules} />
    </>
  );
  return (
    <Dialog title={newGame.title} class="chooser" footer={footer}>
      <TodaysDeal today={today} />
      <ul
        class={GAME_IDS.length > FEW_GAMES ? 'game-cards many' : 'game-cards'}
        aria-label={text.games}
        aria-busy={played === undefined}
      >
        {GAME_IDS.map((game) => {
          const last = played?.get(game);
          const rules = lastRulesOf(game) ?? last?.rules ?? rulesOf({ game });
          return (
            <GameCard
              key={game}
              rules={rules}
              inProgress={ownInProgress(game, today) ?? last?.inProgress}
              isOwn={game === own.rules.game}
              onRules={() => onRules(rules)}
            />
          );
        })}
      </ul>
      <EarlierGames />
    </Dialog>
  );
}
