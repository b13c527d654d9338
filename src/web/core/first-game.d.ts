/** The module of the first game in the list. The build names it, so that the first table needs no second request. */
declare module 'virtual:first-game' {
  export const game: import('../../engine/game.ts').Game;
}
