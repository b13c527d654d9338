import { counted } from './cards.ts';

export const realCards = {
  title: 'Real cards',
  fresh: 'I have just dealt',
  midGame: 'In the middle of a game',
  midGameHelp: 'Tap in what lies face up.',
  draftKept: (cards: number): string =>
    `Go on where you left off, with ${counted(cards, 'card', 'cards')} tapped in.`,
  whole: 'I know every card',
  wholeHelp: 'Tap in a whole deal, to play it or have it solved.',
  paste: 'Or paste a deal or a position',
  openFile: 'Open a file',
  whichGame: 'Cards that are set out like this can be either of two games. Which is it?',
  solve: 'Solve',

  whichOnTop: (pile: string): string => `${pile}: which card is on top?`,
  whichFromTop: (pile: string, place: number): string => `${pile}: which is card ${place} from the top?`,
  yourMove: 'Your move',
  allKnown: 'Every card is known',
  help: 'Make each move here as well as on your table. The hints go only by the cards that you have named.',
  nameHidden: 'Name the hidden cards too',
  stop: 'Stop',
  correct: 'Correct',
  cancel: 'Cancel',
  whichIsWrong: 'Which card was a slip?',
  whatShouldItBe: (card: string): string => `What should the ${card} have been?`,
  movesTakenBack: (moves: number): string =>
    `The correction did not allow the same play, so the game went back ${counted(moves, 'move', 'moves')}.`,
  nameFirst: 'First say which card has been turned.',
  needsAll: 'That can only be answered when every card is known. Hints work without them.',

  editorHelp:
    'Choose a pile, and tap its face-up cards from the bottom up. The cards that are left over become the stock.',
  correctStart: 'Correct the position',
  correctStartHelp:
    'This is the table as you tapped it in. Your moves since then are kept, as far as they still fit.',
  clear: 'Clear every pile',
  bringBack: 'Bring the cards back',
  foundationTops: 'Top of each foundation',
  faceDownIn: (column: number): string => `Face-down cards in column ${column}`,
  faceDown: (cards: number): string => `${cards} hidden`,
  removeLast: 'Remove the last card',
  nextPile: 'Next pile',
};
