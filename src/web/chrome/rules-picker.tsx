import type { JSX } from 'preact';
import { bookOf, GAME_IDS, presetOf, ruleEntries, type Rules, rulesOf } from '../../games/registry.ts';
import { words } from '../state/words.ts';
import { Choice, Fold, Switch } from './controls.tsx';

interface RulesPickerProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function GamePicker({ rules, onChange }: RulesPickerProps): JSX.Element {
  const text = words.value.rules;
  return (
    <Choice
      label={text.game}
      value={rules.game}
      options={GAME_IDS.map((game) => [game, text.games[game]])}
      onChange={(game) => onChange(rulesOf({ game }))}
    />
  );
}

export function RulesPicker({
  rules,
  unfolded,
  onChange,
}: RulesPickerProps & { unfolded: boolean }): JSX.Element | null {
  const text = words.value.rules;
  const { presets, choices } = bookOf(rules);
  const changed = (name: string, value: unknown): Rules => rulesOf({ ...rules, [name]: value });
  // A rule that the others leave without effect cannot be changed, and is not shown.
  const open = ruleEntries(rules).filter(([name, value]) =>
    choices[name]!.some((other) => other !== value && changed(name, other)[name as keyof Rules] === other),
  );
  if (open.length === 0) return null;
  return (
    <>
      <div class="presets" role="radiogroup" aria-label={words.value.statistics.rules}>
        {Object.entries(presets).map(([name, preset]) => (
          <label key={name}>
            <input
              type="radio"
              name="preset"
              checked={presetOf(rules) === name}
              onChange={() => onChange(preset)}
            />
            <b>{text.presets[name]}</b>
            <small>{text.presetHelp[name]}</small>
          </label>
        ))}
      </div>
      <Fold title={text.change} open={unfolded}>
        {open.map(([name, value]) =>
          typeof value === 'boolean' ? (
            <Switch
              key={name}
              label={text.names[name]!}
              help={text.help[name]}
              value={value}
              onChange={(isOn) => onChange(changed(name, isOn))}
            />
          ) : (
            <Choice
              key={name}
              label={text.names[name]!}
              value={value}
              options={choices[name]!.map((each) => [each, text.values[String(each)] ?? String(each)])}
              onChange={(chosen) => onChange(changed(name, chosen))}
            />
          ),
        )}
      </Fold>
    </>
  );
}
