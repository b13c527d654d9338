import type { JSX } from 'preact';
import type { Rules } from '../../engine/position.ts';
import { allChoices } from '../../engine/rule-book.ts';
import { bookOf, presetOf, ruleEntries, rulesOf } from '../../games/books.ts';
import { namesOf, ruleValueText, words } from '../core/words.ts';
import { Choice, Fold, Switch } from './controls.tsx';

interface RulesPickerProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function PresetPicker({ rules, onChange }: RulesPickerProps): JSX.Element | null {
  const names = namesOf(rules).presets;
  const presets = Object.entries(bookOf(rules).presets);
  if (presets.length < 2) return null;
  return (
    <div class="presets" role="radiogroup" aria-label={words.value.statistics.rules}>
      {presets.map(([name, preset]) => (
        <label key={name} class={presetOf(rules) === name ? 'chosen' : undefined}>
          <input
            type="radio"
            name="preset"
            checked={presetOf(rules) === name}
            onChange={() => onChange(preset)}
          />
          <b>{names[name]!.name}</b>
          <small>{names[name]!.help}</small>
        </label>
      ))}
    </div>
  );
}

interface RuleChoicesProps extends RulesPickerProps {
  unfolded?: boolean;
  /** The rules to offer, if not all. */
  only?: readonly string[];
}

export function RuleChoices({ rules, unfolded, only, onChange }: RuleChoicesProps): JSX.Element | null {
  const text = words.value.rules;
  const [choices, names] = [allChoices(bookOf(rules)), namesOf(rules).rules];
  const changed = (name: string, value: unknown): Rules => rulesOf({ ...rules, [name]: value });
  // A rule that the others leave without effect cannot be changed, and is not shown.
  const open = ruleEntries(rules).filter(
    ([name, value]) =>
      (only?.includes(name) ?? true) &&
      choices[name]!.some((other) => other !== value && changed(name, other)[name as keyof Rules] === other),
  );
  if (open.length === 0) return null;
  return (
    <Fold title={text.change} open={unfolded}>
      {open.map(([name, value]) =>
        typeof value === 'boolean' ? (
          <Switch
            key={name}
            label={names[name]!.name}
            help={names[name]!.help}
            value={value}
            onChange={(isOn) => onChange(changed(name, isOn))}
          />
        ) : (
          <Choice
            key={name}
            label={names[name]!.name}
            value={value}
            options={choices[name]!.map((each) => [each, ruleValueText(rules, name, each)])}
            onChange={(chosen) => onChange(changed(name, chosen))}
          />
        ),
      )}
    </Fold>
  );
}
