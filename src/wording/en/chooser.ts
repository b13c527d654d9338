// The words of New game that load with it, and not with the page.
export const chooser = {
  games: 'Games',
  allGames: 'All games',
  resume: 'Continue',
  another: 'New',
  again: 'Play again',
  rules: 'Rules',
  change: 'Change',
  calendar: 'Earlier days',
  solvedToday: 'Solved',
  dealKind: 'Deal',
  dealsHelp: {
    random: 'Like a real shuffle: it may be impossible.',
    easy: 'Proven winnable. Simple play is mostly enough.',
    medium: 'Proven winnable. It takes some thought.',
    winnable: 'Proven winnable.',
    hard: 'Proven winnable. You may well need undo.',
  },
  dealNumber: 'Go to a deal number',
  earlier: 'Continue an earlier game',
};
