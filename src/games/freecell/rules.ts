export interface FreeCellRules {
  readonly game: 'freecell';
}
