import type { GameId } from '../../games/registry.ts';

type Names = Readonly<Record<string, string>>;

/** The names of games, presets, rules and their values, by the keys of the rule books. */
export const rules = {
  game: 'Game',
  games: {
    klondike: 'Klondike',
    freecell: 'FreeCell',
    spider: 'Spider',
    pyramid: 'Pyramid',
  } satisfies Record<GameId, string>,
  own: 'Own rules',
  change: 'Change the rules',
  presets: {
    classic: 'Classic',
    drawThree: 'Draw three',
    windows: 'Windows',
    vegasOne: 'Vegas 1',
    vegasThree: 'Vegas 3',
    thoughtful: 'Thoughtful',
    freecell: 'FreeCell',
    oneSuit: 'Spider 1',
    twoSuits: 'Spider 2',
    fourSuits: 'Spider 4',
    pyramid: 'Pyramid',
    classicPyramid: 'Classic Pyramid',
  } as Names,
  presetHelp: {
    classic: 'One card at a time',
    drawThree: 'Three cards at a time',
    windows: 'Three cards, score and time',
    vegasOne: 'One card, one pass',
    vegasThree: 'Three cards, three passes',
    thoughtful: 'Every card is on show',
    freecell: 'Every card is on show',
    oneSuit: 'One suit',
    twoSuits: 'Two suits',
    fourSuits: 'All four suits',
    pyramid: 'Three passes to clear the pyramid',
    classicPyramid: 'One pass, and all 52 must go',
  } as Names,
  names: {
    draw: 'Cards turned at a time',
    passes: 'Passes through the stock',
    takeBack: 'Take-back',
    scoring: 'Scoring',
    timed: 'Timed',
    openCards: 'Open cards',
    suits: 'Suits',
    clear: 'Cards that must go',
  } as Names,
  help: {
    takeBack: 'Cards may come down from the foundations.',
    timed: 'Time and undo cost points, and a quick win earns a bonus.',
    openCards: 'You can read every hidden card and the whole stock.',
  } as Names,
  values: {
    unlimited: 'Unlimited',
    none: 'None',
    standard: 'Standard',
    vegas: 'Vegas',
    pyramid: 'The pyramid',
    all: 'All 52',
    true: 'Yes',
    false: 'No',
  } as Names,
};
