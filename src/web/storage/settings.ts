import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { STYLES } from '../../advice/advice.ts';
import { GRADES } from '../../engine/grades.ts';
import { LANGUAGES } from '../../engine/words.ts';
import { BACK_NAMES, TABLE_NAMES } from '../art/look-names.ts';

const KEY = 'sjuerkabal.settings';
const SETTINGS_VERSION = 1;
const OF_THIS_DEVICE = new Set([
  'version',
  'balanceResetAt',
  'askedToPersistAt',
  'toldOfHomeScreen',
  'celebrationsShown',
  'photoChanges',
]);

const percentage = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

// One bad value must not cost the others, and keys from a newer version pass through untouched.
const settingsSchema = v.looseObject({
  version: v.fallback(v.number(), SETTINGS_VERSION),
  language: v.fallback(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  letters: v.fallback(v.picklist(['auto', 'english', 'norwegian']), 'auto'),
  faces: v.fallback(v.picklist(['auto', 'classic', 'large']), 'auto'),
  cardBack: v.fallback(v.picklist([...BACK_NAMES, 'photo']), 'selbu'),
  table: v.fallback(v.picklist([...TABLE_NAMES, 'photo']), 'felt'),
  backFocus: v.fallback(percentage, 50),
  tableFocus: v.fallback(percentage, 50),
  photoChanges: v.fallback(v.number(), 0),
  fourColours: v.fallback(v.boolean(), false),
  leftHanded: v.fallback(v.boolean(), false),
  stockPlace: v.fallback(v.picklist(['top', 'bottom']), 'top'),
  textSize: v.fallback(v.picklist(['normal', 'large', 'largest']), 'normal'),
  cardSpeed: v.fallback(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  celebrationsShown: v.fallback(v.number(), 0),
  sounds: v.fallback(v.boolean(), false),
  shortcuts: v.fallback(v.boolean(), true),
  showClock: v.fallback(v.boolean(), true),
  showMoves: v.fallback(v.boolean(), true),
  showScore: v.fallback(v.boolean(), true),
  showChance: v.fallback(v.boolean(), false),
  autoHome: v.fallback(v.boolean(), false),
  deals: v.fallback(v.picklist(['random', ...GRADES]), 'random'),
  lastRules: v.fallback(v.record(v.string(), v.string()), {}),
  liveVerdict: v.fallback(v.boolean(), false),
  style: v.fallback(v.picklist(STYLES), 'natural'),
  coach: v.fallback(v.boolean(), false),
  showSeenStock: v.fallback(v.boolean(), false),
  carryBalance: v.fallback(v.boolean(), false),
  balanceResetAt: v.fallback(v.number(), 0),
  helpedDeals: v.fallback(v.array(v.number()), []),
  askedToPersistAt: v.fallback(v.number(), 0),
  toldOfHomeScreen: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type SettingName = keyof typeof settingsSchema.entries;

/** As they are stored, which is only those that have been set. */
export function chosenSettings(): Record<string, unknown> {
  try {
    return v.parse(v.record(v.string(), v.unknown()), JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

/** Kept in localStorage, which can be read before the first paint. */
export const settings = signal(v.parse(settingsSchema, {}));

/** One setting alone, so that what follows it is not run again when another changes. */
export function setting<Name extends SettingName>(name: Name): ReadonlySignal<Settings[Name]> {
  return computed(() => settings.value[name]);
}

export function reloadSettings(): void {
  settings.value = v.parse(settingsSchema, { ...settings.peek(), ...chosenSettings() });
}

export function followSettings(): void {
  reloadSettings();
  addEventListener('storage', (event) => event.key === KEY && reloadSettings());
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
  if (settings.peek().version > SETTINGS_VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: SETTINGS_VERSION, ...chosenSettings(), ...changes }));
  } catch {
    // They still hold for this visit, and the game's own saving reports blocked storage.
  }
}

/** From a backup. What has been set on this device stands. */
export function adoptSettings(theirs: Record<string, unknown>): void {
  const [ours, checked] = [chosenSettings(), v.parse(settingsSchema, theirs)];
  // A value that is not known here falls back to its default, which the player never chose.
  const isUnderstood = (name: string): boolean =>
    JSON.stringify(checked[name]) === JSON.stringify(theirs[name]);
  const names = Object.keys(settingsSchema.entries).filter(
    (name) => isUnderstood(name) && !(name in ours) && !OF_THIS_DEVICE.has(name),
  );
  changeSettings(Object.fromEntries(names.map((name) => [name, checked[name]])));
}
