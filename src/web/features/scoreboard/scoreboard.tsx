import { computed, type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { isScored, type Rules } from '../../../engine/position.ts';
import { rulesOf, sameRules } from '../../../games/books.ts';
import { clockText } from '../../../wording/text.ts';
import { balance, carriesBalance } from '../../core/balance.ts';
import { session, task } from '../../core/current.ts';
import { chanceText, namesOf, numberText, rulesName, rulesText, startText, words } from '../../core/words.ts';
import { setting, settings } from '../../storage/settings.ts';
import { DailyButton, GameButton } from '../new-game/signposts.tsx';
import { ResultToBeat } from '../share/to-beat.tsx';
import { winChance } from './chance.ts';

// The session changes with every tick of the clock, so no component here reads it. Each text is a signal of its
// own, which is written anew only when its value changes, and then changes its text node and nothing else.
const rules = computed(() => session.value.record.rules);
const start = computed(() => session.value.record.start);
const origin = computed(() => session.value.record.origin);
const dealName = computed(() => startText({ start: start.value, origin: origin.value }));

function countText(read: () => number): ReadonlySignal<string> {
  const value = computed(read);
  return computed(() => numberText(value.value));
}

/** Under a game's usual rules, a preset's name that does not say which game it is gives way to the game's. */
function titleOf(shown: Rules): string {
  const [{ game }, name] = [namesOf(shown), rulesName(shown)];
  const isUsual = sameRules(shown, rulesOf({ game: shown.game })) && !name.includes(game);
  return isUsual || task.value ? game : name;
}

export function Scoreboard(): JSX.Element {
  return (
    <header class="scoreboard">
      <div class="deal-name" title={rulesText(rules.value)}>
        <h1>
          <GameButton name={titleOf(rules.value)} />
        </h1>
        <p>{dealName}</p>
      </div>
      <ResultToBeat />
      <DailyButton />
      <Figures />
    </header>
  );
}

interface FigureProps {
  name: 'time' | 'moves' | 'score' | 'balance' | 'chance';
  /** Room is kept for so many digits, so that its neighbours stay put through an ordinary game. */
  digits: number;
  isShown: ReadonlySignal<boolean>;
  text: ReadonlySignal<string>;
}

const hasScore = computed(() => settings.value.showScore && isScored(rules.value));

const FIGURES: readonly FigureProps[] = [
  {
    name: 'time',
    digits: 4.5,
    isShown: setting('showClock'),
    text: computed(() => clockText(session.value.record.elapsedMs)),
  },
  {
    name: 'moves',
    digits: 3,
    isShown: setting('showMoves'),
    text: countText(() => session.value.record.played),
  },
  { name: 'score', digits: 3, isShown: hasScore, text: countText(() => session.value.score) },
  {
    name: 'balance',
    digits: 4,
    isShown: computed(() => hasScore.value && carriesBalance(session.value)),
    text: computed(() => numberText(balance.value)),
  },
  {
    name: 'chance',
    digits: 4.5,
    isShown: computed(() => settings.value.showChance && !session.value.won),
    text: computed(() => chanceText(winChance.value)),
  },
];

/** Time, moves and score of the game on the table, as far as the player wants to see them. */
export function Figures(): JSX.Element {
  return (
    <dl class="figures">
      {FIGURES.map((figure) => figure.isShown.value && <Figure key={figure.name} {...figure} />)}
    </dl>
  );
}

/** In digits. A separator takes half of one. */
function widthOf(text: string): number {
  return text.length - (text.match(/[\s:,]/gu)?.length ?? 0) / 2;
}

/** Its box has a set size, so that a new value lays out nothing around it. */
function Figure({ name, digits, text }: FigureProps): JSX.Element {
  const width = useComputed(() => Math.max(digits, widthOf(text.value))).value;
  return (
    <div>
      <dt>{words.value.bar[name]}</dt>
      <dd data-figure={name}>
        <span style={{ width: `${width}ch` }}>{text}</span>
      </dd>
    </div>
  );
}
