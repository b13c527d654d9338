// Whether the game can be won, as far as the cards that are known can tell.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Advice, Plan } from '../../../advice/advice.ts';
import { planLeft } from '../../../advice/following.ts';
import type { Odds } from '../../../advice/unknown/odds.ts';
import type { Position } from '../../../engine/position.ts';
import type { Verdict } from '../../../solver/outcome.ts';
import { instruct } from '../../../wording/deed.ts';
import { adviceNow } from '../../core/advice.ts';
import { game, isPartlyUnknown, knownTable, markAssisted, position, session } from '../../core/current.ts';
import { playStyle } from '../../core/play-style.ts';
import { chanceText, language, words } from '../../core/words.ts';
import { Button } from '../../ui/controls.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { VERDICT_ICONS } from '../verdict/verdict-panel.tsx';
import { answerWorker } from './answer-worker.ts';
import { CorrectButton } from './correct-button.tsx';
import { showGuide } from './guide.ts';
import { oddsText, saysSomething } from './odds-text.ts';
import { isLostFromTheStart } from './route.ts';
import { myGameWords } from './words.ts';

/** A figure that changes faster than this cannot be read. */
const UPDATE_MS = 400;

export function Answer(): JSX.Element {
  useEffect(() => () => answerWorker.drop(), []);
  return isPartlyUnknown.value ? <WithUnknownCards /> : <WithEveryCard />;
}

function useHelp(isGiven: boolean): void {
  useEffect(() => {
    if (isGiven) markAssisted();
  }, [isGiven]);
}

const canLookBack = (): boolean => session.peek().record.played > 0 && !isLostFromTheStart();

function afterLoss(): string {
  const text = myGameWords.value.odds;
  if (canLookBack()) return text.tryUndo;
  return session.peek().record.start.kind === 'position'
    ? text.neverFromHere
    : words.value.verdict.neverCould;
}

function WithEveryCard(): JSX.Element {
  const [text, { verdict: said }] = [myGameWords.value.odds, words.value];
  const asked = position.value;
  const found = useLoaded(() => answerWorker.ask('verdict', asked), [asked]);
  const verdict: Verdict | 'failed' | undefined = found === 'dropped' ? undefined : found;
  useHelp(verdict !== undefined && verdict !== 'failed');
  const Icon = VERDICT_ICONS[verdict ?? 'unknown'];
  return (
    <>
      <div class="answer scrolls" tabIndex={0} role="status">
        <h2 data-verdict={verdict ?? 'searching'}>
          <Icon />
          {said.answers[verdict ?? 'searching']}
        </h2>
        {verdict === 'winnable' && <p class="soft">{text.solutionReady}</p>}
        {verdict === 'unwinnable' && <p class="soft">{afterLoss()}</p>}
        {verdict === 'failed' && <p class="soft">{said.failed}</p>}
      </div>
      <footer>
        <CorrectButton />
        {(verdict === 'winnable' || (verdict && canLookBack())) && (
          <Button kind="primary" onClick={() => showGuide('with-undo')}>
            {verdict === 'winnable' ? text.showSolution : text.findWayBack}
          </Button>
        )}
      </footer>
    </>
  );
}

/** The figures so far, and whether they are the last. There are none at first. */
function useOdds(): { odds?: Odds; stage: 'working' | 'done' | 'failed' } {
  const table = knownTable.value;
  const found = useSignal<{ table: unknown; odds?: Odds; stage: 'working' | 'done' | 'failed' } | undefined>(
    undefined,
  );
  useEffect(() => {
    let soFar: Odds | undefined;
    const show = (): void => void (found.value = soFar && { table, odds: soFar, stage: 'working' });
    const timer = setInterval(show, UPDATE_MS);
    const hear = (odds: Odds): void => {
      const isFirst = soFar === undefined || !saysSomething(soFar);
      soFar = odds;
      if (isFirst) show();
    };
    void answerWorker.ask('odds', table, hear).then((odds) => {
      clearInterval(timer);
      if (odds !== 'dropped')
        found.value = odds === 'failed' ? { table, stage: odds } : { table, odds, stage: 'done' };
    });
  }, [table]);
  return found.value?.table === table ? found.value : { stage: 'working' };
}

/** A plan is kept while the player follows it, since the first moves of new ones can go in a circle. */
function useBlindAdvice(
  isWanted: boolean,
): (Pick<Advice, 'winChance' | 'prospect'> & { plan: Plan }) | undefined {
  const [asked, style] = [position.value, playStyle.value];
  const followed = useRef<{ position: Position; plan: Plan } | undefined>(undefined);
  return useLoaded(async () => {
    if (!isWanted) return undefined;
    const before = followed.current;
    const advice = await adviceNow();
    if (typeof advice === 'string' || asked !== position.peek()) return undefined;
    const left = before ? planLeft(game.peek(), before.plan, before.position, asked) : [];
    followed.current = { position: asked, plan: left.length > 0 ? left : (advice.plans[0] ?? []) };
    return { ...advice, plan: followed.current.plan };
  }, [asked, style, isWanted]);
}

function WithUnknownCards(): JSX.Element {
  const text = myGameWords.value.odds;
  const { odds, stage } = useOdds();
  // It would slow the first figure down on a device with few cores.
  const advice = useBlindAdvice(odds !== undefined || stage === 'failed');
  useHelp(odds !== undefined || advice !== undefined);
  const { lead, basis } = odds
    ? oddsText(odds, stage === 'done')
    : { lead: stage === 'failed' ? words.value.verdict.failed : text.working, basis: '' };
  const isLost = odds?.verdict === 'unwinnable';
  const [step] = advice?.plan ?? [];
  // Seeing the cards can only help, so an estimate above their share is too high.
  const chance = Math.min(0.99, advice?.winChance ?? 0, odds?.share ?? 1);
  return (
    <>
      <div class="answer scrolls" tabIndex={0} data-odds={odds?.verdict} data-stage={stage}>
        <h2 aria-live="polite">{lead}</h2>
        <p class="soft basis">{isLost ? afterLoss() : basis}</p>
        {!isLost && (
          <p class="blind" aria-live="polite">
            {advice === undefined ? (
              words.value.hint.thinking
            ) : step === undefined ? (
              text.noBlindMove
            ) : (
              <>
                {chance < 0.01 ? text.slimChance : text.blindChance(chanceText(chance))}{' '}
                <b>
                  {text.bestMove} {instruct(game.value, position.value, step.moves, language.value)}
                </b>
              </>
            )}
          </p>
        )}
      </div>
      {!isLost && <p class="soft offer">{text.guideMe}</p>}
      <footer>
        <CorrectButton />
        {!isLost && (
          <Button
            disabled={advice !== undefined && step === undefined}
            onClick={() => showGuide('without-undo')}
          >
            {text.withoutUndo}
          </Button>
        )}
        {(!isLost || canLookBack()) && (
          <Button kind="primary" onClick={() => showGuide('with-undo')}>
            {text.withUndo}
          </Button>
        )}
      </footer>
    </>
  );
}
