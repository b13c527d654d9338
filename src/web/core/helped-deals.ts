// Help that came before the first move, in a past game or on a shared table has no attempt of the player's own to
// be marked on yet. It is remembered by its deal, under any rules, and marks the attempts that are played on from then.
import { makeLink } from '../../formats/link.ts';
import { rulesOf } from '../../games/books.ts';
import { hashOf } from '../../session/lineage.ts';
import type { Session } from '../../session/session.ts';
import { changeSettings, settings } from '../storage/settings.ts';

const MOST_REMEMBERED = 500;

const keyOf = ({ record: { start, rules } }: Session): number =>
  hashOf(makeLink(start, rulesOf({ game: rules.game })));

export function rememberHelp(session: Session): void {
  const { helpedDeals } = settings.peek();
  if (!helpedDeals.includes(keyOf(session)))
    changeSettings({ helpedDeals: [...helpedDeals, keyOf(session)].slice(-MOST_REMEMBERED) });
}

export function withRememberedHelp(session: Session): Session {
  const isHelped = settings.peek().helpedDeals.includes(keyOf(session));
  return isHelped && !session.isWinCertain ? session.withHelp() : session;
}
