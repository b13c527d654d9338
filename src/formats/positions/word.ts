import { fail, ok } from '../../cards/result.ts';
import { layoutProblem } from '../../engine/outline.ts';
import { parseLayoutWord } from '../layout-word.ts';
import type { PositionText } from './any-game.ts';

/** The foundations, the stock, the waste and the pass. */
const OTHER_FIELDS = 4;

export function positionWord(word: string): PositionText {
  const fields = word.split('.');
  return {
    hasPilesOf: ({ tableau, stock }) =>
      fields.length === tableau.length + OTHER_FIELDS && (stock > 0 || fields[1] === ''),
    read(referee, rules) {
      const outline = referee.outline(rules);
      const layout = parseLayoutWord(word, outline.cards);
      if (!layout.ok) return layout;
      const problem = layoutProblem(layout.value, outline);
      return problem ? fail(problem) : ok({ kind: 'position', layout: layout.value });
    },
  };
}
