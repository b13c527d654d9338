// A game from the kit has no referee, solver, adviser or reader of its own. They are made from its patience.
import type { Patience } from '../kit/patience.ts';
import type { Tactics } from '../kit/search/tactics.ts';

export async function loadPatience(game: string): Promise<Patience> {
  return ((await import(`../games/${game}/patience.ts`)) as { patience: Patience }).patience;
}

export async function loadTactics(game: string): Promise<Tactics> {
  return ((await import(`../games/${game}/tactics.ts`)) as { tactics: Tactics }).tactics;
}
