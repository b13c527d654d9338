import { signal } from '@preact/signals';
import * as v from 'valibot';
import { GRADES } from '../../advice/grades.ts';
import { LANGUAGES } from '../../wording/language.ts';

const KEY = 'sjuerkabal.settings';
const SETTINGS_VERSION = 1;

// One bad value must not cost the others, and keys from a newer version pass through untouched.
const settingsSchema = v.looseObject({
  version: v.fallback(v.number(), SETTINGS_VERSION),
  language: v.fallback(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  letters: v.fallback(v.picklist(['auto', 'english', 'norwegian']), 'auto'),
  showClock: v.fallback(v.boolean(), true),
  showMoves: v.fallback(v.boolean(), true),
  showScore: v.fallback(v.boolean(), true),
  showChance: v.fallback(v.boolean(), false),
  autoHome: v.fallback(v.boolean(), false),
  deals: v.fallback(v.picklist(['random', ...GRADES]), 'random'),
  liveVerdict: v.fallback(v.boolean(), false),
  coach: v.fallback(v.boolean(), false),
  showSeenStock: v.fallback(v.boolean(), false),
  carryBalance: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type SettingName = keyof typeof settingsSchema.entries;

function storedSettings(): Settings {
  try {
    return v.parse(settingsSchema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(settingsSchema, {});
  }
}

/** Kept in localStorage, which can be read before the first paint. */
export const settings = signal(storedSettings());

addEventListener('storage', (event) => {
  if (event.key === KEY) settings.value = storedSettings();
});

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    // They still hold for this visit, and the game's own saving reports blocked storage.
  }
}
