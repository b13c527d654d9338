import type { JSX } from 'preact';
import { balance } from '../state/balance.ts';
import { resetBalance } from '../state/carrying.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { numberText, words } from '../state/words.ts';
import { Button, Switch } from './controls.tsx';

export function BalanceSettings(): JSX.Element {
  const text = words.value.settings;
  const { carryBalance } = settings.value;
  return (
    <>
      <Switch
        label={text.carryBalance}
        help={text.carryBalanceHelp}
        value={carryBalance}
        onChange={(isOn) => changeSettings({ carryBalance: isOn })}
      />
      {carryBalance && <Button onClick={resetBalance}>{text.resetBalance(numberText(balance.value))}</Button>}
    </>
  );
}
