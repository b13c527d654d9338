import { computed, signal } from '@preact/signals';
import { FIRST_GAME, presetOf, ruleEntries, type Rules, rulesOf } from '../../games/registry.ts';
import type { GameRecord } from '../../session/record.ts';
import { page as english } from '../../wording/en/page.ts';
import { chooseLanguage, describeProblem, type Language } from '../../wording/language.ts';
import { page as norwegian } from '../../wording/nb/page.ts';
import type { Problem } from '../../wording/problem.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { changeAddress } from '../storage/tab.ts';

/** A link's language holds for the visit, without changing the reader's own choice. */
export const linkLanguage = signal<Language | undefined>(undefined);

export const language = computed((): Language => {
  const chosen = linkLanguage.value ?? settings.value.language;
  return chosen === 'auto' ? chooseLanguage(navigator.languages) : chosen;
});

export const words = computed(() => (language.value === 'nb' ? norwegian : english));
const numberFormat = computed(() => new Intl.NumberFormat(language.value));

export function switchLanguage(chosen: Language): void {
  changeAddress((query) => query.delete('lang'));
  changeSettings({ language: chosen });
  linkLanguage.value = undefined;
}

export function problemText(problem: Problem): string {
  return describeProblem(problem, language.value);
}

export function numberText(value: number): string {
  return numberFormat.value.format(value).replace('-', '−');
}

/** In whole percent. Only a certainty shows as 0 or 100. */
export function chanceText(chance: number | undefined): string {
  if (chance === undefined) return '–';
  const percent = Math.round(chance * 100);
  const shown = Number.isInteger(chance) ? percent : Math.min(99, Math.max(1, percent));
  return `${shown}${language.value === 'nb' ? '\u00A0' : ''}%`;
}

/** For a date written YYYY-MM-DD, which means the same day in every time zone. */
export function dateText(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(words.value.locale, { ...parts, timeZone: 'UTC' });
}

export function startText({ start, origin, named }: Pick<GameRecord, 'start' | 'origin' | 'named'>): string {
  const { bar, daily, learn, newGame } = words.value;
  if (origin?.kind === 'lesson') return learn.names[origin.name];
  if (origin?.kind === 'daily')
    return `${daily.title} · ${dateText(origin.date, { day: 'numeric', month: 'short' })}`;
  if (named !== undefined) return words.value.realCards.title;
  if (start.kind !== 'deal') return start.kind === 'position' ? bar.ownPosition : bar.ownDeck;
  return `${origin ? `${newGame.deals[origin.kind === 'graded' ? origin.grade : 'winnable']} · ` : ''}${bar.deal(numberText(start.number))}`;
}

export function rulesName(rules: Rules): string {
  const { presets, games, own } = words.value.rules;
  return presets[presetOf(rules) ?? ''] ?? (rules.game === FIRST_GAME ? own : games[rules.game]);
}

/** The game, and the rules that are not its defaults. */
export function rulesText(rules: Rules): string {
  const { games, names, values } = words.value.rules;
  const defaults = new Map(ruleEntries(rulesOf({ game: rules.game })));
  const changed = ruleEntries(rules).filter(([name, value]) => value !== defaults.get(name));
  return [
    games[rules.game],
    ...changed.map(([name, value]) => `${names[name]!}: ${values[String(value)] ?? value}`),
  ].join(' · ');
}
