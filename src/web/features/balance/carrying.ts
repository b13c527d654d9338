// Beginning the balance, and beginning it anew, with a game on the table.
import { joinBalance, loadBalance, stakes } from '../../core/balance.ts';
import { isLooking, session, setSession } from '../../core/current.ts';
import { clearStakes } from '../../storage/reading.ts';
import { changeSettings, setting, settings } from '../../storage/settings.ts';

function joinWithTable(from: number): void {
  if (isLooking.value) return;
  joinBalance(session.value, from);
  setSession(session.value);
}

/** The deal on the table counts in full once the balance is switched on. */
export function followCarrying(): void {
  let wasCarried = settings.peek().carryBalance;
  setting('carryBalance').subscribe((isCarried) => {
    if (isCarried && !wasCarried) void loadBalance().then(() => joinWithTable(0));
    wasCarried = isCarried;
  });
}

export function resetBalance(): void {
  changeSettings({ balanceResetAt: Date.now() });
  stakes.value = new Map();
  void clearStakes();
  joinWithTable(session.value.score);
}
