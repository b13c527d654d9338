/** A winnable deal that greedy play throws away at move 20, and that is stuck two moves later. */
export const THROWN_AWAY = {
  deal: 2,
  rules: { draw: 3 },
  moves: 'AC-f 2C-f d 5D-1 4S-1 9H-3 d d d d d QC-4 QH-2 d 4H-5 d d d JS-2 3S-5 2D-5 d',
} as const;
