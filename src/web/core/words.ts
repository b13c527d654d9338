import { computed, signal } from '@preact/signals';
import type { Rules } from '../../engine/position.ts';
import type { Names, RuleValue } from '../../engine/rule-book.ts';
import type { Coded, Language } from '../../engine/words.ts';
import { bookOf, bookWithLesson, FIRST_GAME, presetOf, ruleEntries, rulesOf } from '../../games/books.ts';
import type { GameRecord } from '../../session/record.ts';
import type { Task } from '../../session/task.ts';
import { describeProblem, type ProblemSource } from '../../wording/describe-problem.ts';
import { page as english } from '../../wording/en/page.ts';
import { chooseLanguage } from '../../wording/language.ts';
import { page as norwegian } from '../../wording/nb/page.ts';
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

/** `sources` are the game or the readers that found it, unless it is a problem that any game can have. */
export function problemText(problem: Coded, ...sources: ProblemSource[]): string {
  return describeProblem(problem, language.value, sources);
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

export function startText({ start, origin }: Pick<GameRecord, 'start' | 'origin'>): string {
  const { bar, daily, newGame } = words.value;
  if (origin?.kind === 'lesson') return lessonTitle(origin.name);
  if (origin?.kind === 'practice') return taskText(origin.task);
  if (origin?.kind === 'daily')
    return `${daily.title} · ${dateText(origin.date, { day: 'numeric', month: 'short' })}`;
  if (start.kind !== 'deal') return start.kind === 'position' ? bar.ownPosition : bar.ownDeck;
  return `${origin ? `${newGame.deals[origin.kind === 'graded' ? origin.grade : 'winnable']} · ` : ''}${bar.deal(numberText(start.number))}`;
}

function taskText(task: Task): string {
  const { learn } = words.value;
  if (!('rating' in task)) return learn.mistakes;
  return task.pick === 'of-the-day' ? learn.puzzleOfTheDay : learn.puzzle(numberText(task.number));
}

export function namesOf(rules: Pick<Rules, 'game'>): Names {
  return bookOf(rules).names[language.value];
}

export function guideAddress({ game }: Pick<Rules, 'game'>): string {
  return `guide/${language.value}/${game}.html`;
}

export function lessonTitle(name: string): string {
  return namesOf(bookWithLesson(name)).lessons![name]!;
}

export function rulesName(rules: Rules): string {
  const { presets, game } = namesOf(rules);
  return presets[presetOf(rules) ?? '']?.name ?? (rules.game === FIRST_GAME ? words.value.rules.own : game);
}

export function ruleValueText(rules: Rules, name: string, value: RuleValue): string {
  if (typeof value === 'boolean') return words.value.rules[value ? 'on' : 'off'];
  return namesOf(rules).rules[name]!.values?.[value] ?? String(value);
}

/** The game, and the rules that are not its defaults. */
export function rulesText(rules: Rules): string {
  const names = namesOf(rules);
  const defaults = new Map(ruleEntries(rulesOf({ game: rules.game })));
  const changed = ruleEntries(rules).filter(([name, value]) => value !== defaults.get(name));
  return [
    names.game,
    ...changed.map(([name, value]) => `${names.rules[name]!.name}: ${ruleValueText(rules, name, value)}`),
  ].join(' · ');
}
