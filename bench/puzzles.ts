// How often a puzzle can say why a move loses, along the solver's way through every tenth puzzle.
import { grouped, percent } from '../src/cli/figures.ts';
import { legalMoves } from '../src/games/klondike/legality.ts';
import { playLegal } from '../src/games/klondike/play.ts';
import type { KlondikePosition } from '../src/games/klondike/position.ts';
import { maker } from '../src/games/klondike/puzzles/maker.ts';
import { shelf } from '../src/games/klondike/puzzles/shelf.ts';
import { solve } from '../src/index.ts';
import { withoutPauses } from '../src/solver/slices.ts';

const EVERY = 10;

const lists = await Promise.all(shelf.presets.map((preset) => shelf.list(preset)));
let [losing, explained] = [0, 0];
for (const puzzle of lists.flatMap((list) => list.filter((_, index) => index % EVERY === 0))) {
  let position = puzzle.position as KlondikePosition;
  for (const next of solve(position).moves!) {
    for (const move of legalMoves(position)) {
      if (position === puzzle.position && move === puzzle.trap) continue;
      const after = playLegal(position, move);
      if (solve(after, { verdictOnly: true }).verdict !== 'unwinnable') continue;
      losing++;
      if (withoutPauses(maker.obstacleAfter(position, move, after))) explained++;
    }
    position = playLegal(position, next);
  }
}
console.log(
  `Of ${grouped(losing)} losing moves beside the traps, ${percent(explained / losing)} have a reason`,
);
