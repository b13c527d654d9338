import type { JSX } from 'preact';
import { balance } from '../../core/balance.ts';
import { settingsWords } from '../../core/settings-words.ts';
import { numberText } from '../../core/words.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button, Switch } from '../../ui/controls.tsx';
import { resetBalance } from './carrying.ts';

export function BalanceSettings(): JSX.Element {
  const text = settingsWords.value;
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
