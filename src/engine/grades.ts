export const GRADES = ['easy', 'medium', 'hard'] as const;
/** How a deal that can be won treats players who cannot see its hidden cards. */
export type Grade = (typeof GRADES)[number];
