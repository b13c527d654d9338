import { Route } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { movesOfPlan } from '../../../advice/advice.ts';
import type { Session } from '../../../session/session.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { BackgroundWorker } from '../../workers/background-worker.ts';
import { resultWords } from '../share/words.ts';

const solver = new BackgroundWorker();

/** It is 0 if the solver found no win, or could not be started. */
async function movesInSolversWin({ positions }: Session): Promise<number> {
  const plan = await solver.ask('solution', positions[0]!);
  return typeof plan === 'string' ? 0 : movesOfPlan(plan).length;
}

/** The player's moves beside the solver's. Its win is short, but not proven to be the shortest. */
export function SolversWin({ won }: { won: Session }): JSX.Element {
  const text = resultWords.value.solver;
  const found = useLoaded(() => movesInSolversWin(won), []);
  useEffect(() => () => solver.drop(), []);
  const own = won.record.played;
  const sentenceFor = (moves: number | undefined): string => {
    if (moves === undefined) return text.looking;
    if (moves === 0) return text.none;
    return moves === own ? text.level(own) : text[own < moves ? 'ahead' : 'behind'](own, moves);
  };
  return (
    <li class="solvers-win">
      <Route />
      <span aria-live="polite" aria-atomic="true">
        {sentenceFor(found)}
      </span>
      {/* Whatever the answer, there is room for it already. */}
      {[undefined, 0, own - 1, own, own * 10].map((moves) => (
        <i key={moves} aria-hidden="true" data-sentence={sentenceFor(moves)} />
      ))}
    </li>
  );
}
