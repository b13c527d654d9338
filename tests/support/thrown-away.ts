/** Greedy play throws this deal away at move 20, as only a memory of the stock shows. It is stuck two moves later. */
export const THROWN_AWAY = {
  deal: 2,
  rules: { draw: 3 },
  moves: 'AC-f 2C-f d 5D-1 4S-1 9H-3 d d d d d QC-4 QH-2 d 4H-5 d d d JS-2 3S-5 2D-5 d',
} as const;

/** Greedy play loses this one at move 13, by turning a card in the shorter column, and is stuck at the end. */
export const BLUNDERED = {
  deal: 184,
  rules: { draw: 3 },
  moves: 'd d AS-f AD-f 2D-f TC-3 d d QD-6 JC-6 3H-2 9H-3 8C-3 6H-7 KC-4 7D-3 6C-3 d d 5C-7 KH-1 d d d',
} as const;
