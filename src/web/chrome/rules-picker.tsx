import type { JSX } from 'preact';
import {
  DRAWS,
  type KlondikeRules,
  klondikeRules,
  PASSES,
  type PresetName,
  presetOf,
  PRESETS,
  SCORINGS,
} from '../../games/klondike/rules.ts';
import { words } from '../state/words.ts';
import { Choice, Fold, Switch } from './controls.tsx';

interface RulesPickerProps {
  rules: KlondikeRules;
  unfolded: boolean;
  onChange: (rules: KlondikeRules) => void;
}

export function RulesPicker({ rules, unfolded, onChange }: RulesPickerProps): JSX.Element {
  const { newGame: text, rules: names } = words.value;
  const change = (changes: Partial<KlondikeRules>): void => onChange(klondikeRules({ ...rules, ...changes }));
  return (
    <>
      <div class="presets" role="radiogroup" aria-label={text.title}>
        {(Object.keys(PRESETS) as PresetName[]).map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="preset"
              checked={presetOf(rules) === name}
              onChange={() => onChange(PRESETS[name])}
            />
            <b>{names.presets[name]}</b>
            <small>{names.presetHelp[name]}</small>
          </label>
        ))}
      </div>
      <Fold title={text.changeRules} open={unfolded}>
        <Switch
          label={text.takeBack}
          help={text.takeBackHelp}
          value={rules.takeBack}
          onChange={(takeBack) => change({ takeBack })}
        />
        <Choice
          label={text.draw}
          value={rules.draw}
          options={DRAWS.map((draw) => [draw, String(draw)])}
          onChange={(draw) => change({ draw })}
        />
        <Choice
          label={text.passes}
          value={rules.passes}
          options={PASSES.map((passes) => [passes, passes === 'unlimited' ? text.unlimited : String(passes)])}
          onChange={(passes) => change({ passes })}
        />
        <Choice
          label={text.scoring}
          value={rules.scoring}
          options={SCORINGS.map((scoring) => [scoring, text.scorings[scoring]])}
          onChange={(scoring) => change({ scoring })}
        />
        {rules.scoring === 'standard' && (
          <Switch
            label={text.timed}
            help={text.timedHelp}
            value={rules.timed}
            onChange={(timed) => change({ timed })}
          />
        )}
        <Switch
          label={text.openCards}
          help={text.openCardsHelp}
          value={rules.openCards}
          onChange={(openCards) => change({ openCards })}
        />
      </Fold>
    </>
  );
}
