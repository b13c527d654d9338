import type { Card } from '../../cards/card.ts';
import { cardName, counted } from './cards.ts';

const MOST_LISTED = 6;

function listed(cards: readonly Card[]): string {
  const names = cards.slice(0, MOST_LISTED).map((card) => cardName(card));
  return `${names.join(', ')}${cards.length > MOST_LISTED ? ` and ${cards.length - MOST_LISTED} more` : ''}`;
}

const WAYS = 'ways that the hidden cards can lie can be won';

export const myGame = {
  used: (card: string): string => `${card}, used`,
  doubleTap: 'The double tap counted once. Tap again if there are two equal cards.',

  start: {
    which: 'Which game is it?',
    fresh: 'Just dealt',
    freshHelp: 'Tap the cards that you see, one by one. Choose this too if you can restart the game.',
    underWay: 'In the middle of a game',
    underWayHelp: 'Enter the table as it is now. Hidden cards can stay unknown.',
    draftKept: (cards: number): string =>
      `Go on where you left off, with ${counted(cards, 'card', 'cards')} entered.`,
    asText: 'Paste text, or open a file',
    paste: 'A deal number, or a table with ?? for unknown cards',
    openFile: 'Open a file',
    whichGame: 'This layout fits more than one game. Which is it?',
    solve: 'Solve',
  },

  editor: {
    title: 'The cards',
    correctTitle: 'Correct the table',
    nthCard: (pile: string, number: number): string => `${pile}, card ${number}`,
    hidden: 'hidden',
    notEntered: 'not entered',
    help: {
      fresh: 'Which card lies here?',
      replace: 'Tap the card that should lie here.',
      correct: 'This is how the cards lay when you began. Tap the right card.',
      hidden: 'Tap the card if you know what it is.',
      column: 'Enter its cards from the top down.',
      hidingColumn: 'Tap "Hidden" for each face-down card, then the others from the top down.',
      spot: 'Tap its card, or "Gone".',
      cell: 'Tap its card, or go on if it is empty.',
      foundation: 'Tap the top card of each foundation.',
      waste: 'The bottom card first. Tap "Hidden" for those that you do not remember.',
      wasteTop: 'Which card is on top?',
      wasteTopDone: 'The top card will do.',
      stock: 'Enter those that you have seen, the next one first. The rest stay unknown.',
      discard: 'Enter those that you remember, if you like.',
      sets: 'Tap the king of each finished suit.',
    },
    faceUpDone: 'Every face-up card is in. If you know a hidden one, tap its place.',
    allDone: 'Every card is in. If one is wrong, tap it.',
    takenFrom: (card: Card, pile: string): string =>
      `The ${cardName(card)} was entered already, and has been taken from ${pile.toLowerCase()}.`,
    notHere: 'That cannot go here. Choose a place on the table first, and a card that has not gone up.',
    type: 'Type cards',
    typeHint: 'Type: 8H, QS, ? …',
    notACard: 'That is not a card. Write 8H or "eight of hearts", for example.',
    erase: 'Remove the card',
    gone: 'Gone',
    insert: 'Insert',
    restIsHome: 'The other cards have been put on the foundations. If that is right, tap "Done" again.',
    hide: 'Hidden',
    nextPile: 'Next pile',
    done: 'Done',
    clear: 'Clear the table',
    dropCorrections: 'Drop the corrections',
    stockSize: 'Cards left in the stock',
    pass: 'Pass through the stock',
    nthPass: (pass: number, passes: number): string => `${pass} of ${passes}`,
    movesTakenBack: (moves: number): string =>
      `Not every move fitted the correction, so the last ${moves === 1 ? 'one has' : `${moves} have`} been taken back.`,
  },

  faults: {
    stockUnseen: (size: boolean, pass: boolean): string =>
      `First choose ${[size && 'how many cards the stock has', pass && 'which pass through the stock this is'].filter(Boolean).join(', and ')}.`,
    wanting: (count: number): string => `${counted(count, 'face-up card is', 'face-up cards are')} missing.`,
    missing: (cards: readonly Card[]): string =>
      `Not every card is in: ${listed(cards)}. Did you enter the foundations?`,
    doubled: (cards: readonly Card[]): string =>
      `There are too many of: ${listed(cards)}. The cards that have gone up count too.`,
    leftOver: (count: number, most: number, row?: number): string =>
      `That leaves ${counted(count, 'card', 'cards')} for the stock, which has room for ${most}${row ? ` in whole rows of ${row}` : ''}. Check the hidden cards, and those that have gone up.`,
    tooMany: (count: number, most: number): string =>
      `That makes ${count} cards, and the game has only ${most}. Check the hidden cards and the stock.`,
  },

  dock: {
    whichOnTop: (pile: string): string => `${pile}: which card is on top?`,
    whichFromTop: (pile: string, place: number): string =>
      `${pile}: which card is number ${place} from the top of the pile?`,
    whichThere: (pile: string): string => `${pile}: which card is it?`,
    enteredAlready: (card: Card): string =>
      `The ${cardName(card)} is entered already. If that was a slip, tap "Correct".`,
    cannotBe: (card: Card): string => `It cannot be the ${cardName(card)}.`,
    yourMove: 'Your move',
    help: 'Make each move both here and on your own table. We ask for each card as it turns up.',
    correct: 'Correct',
  },

  odds: {
    working: 'Working it out …',
    winnable: 'It can be won, whatever lies hidden',
    winnableBasis: 'But you may have to see the hidden cards to find the way.',
    unwinnable: 'It is lost, whatever lies hidden',
    about: (tenths: number): string => `About ${tenths} of 10 ${WAYS}`,
    between: (low: number, high: number): string => `Between ${low} and ${high} of 10 ${WAYS}`,
    atLeast: (low: number): string => `At least ${low} of 10 ${WAYS}`,
    atMost: (high: number): string => `At most ${high} of 10 ${WAYS}`,
    few: `Fewer than 1 of 10 ${WAYS}`,
    nearlyAll: `Nearly all the ${WAYS}`,
    noneTried: 'It could not be won with any of the hidden cards that we tried',
    tooHard: 'Not known: the search gave up',
    impossible: 'The unknown cards cannot fit this table',
    exactly: (winnable: string, layouts: string): string =>
      `Exactly ${winnable} of ${layouts}, for someone who sees every card.`,
    sampled: (low: string, high: string, layouts: string, undecided?: string): string =>
      `Likely ${low} to ${high}, for someone who sees every card. ${layouts} ways tried${undecided ? `, ${undecided} undecided` : ''}.`,
    blindChance: (chance: string): string => `Without seeing them, your chance is about ${chance}.`,
    slimChance: 'Without seeing them, your chance is very small.',
    bestMove: 'Best move:',
    noBlindMove: 'We find no move that helps from here.',
    withUndo: 'I can undo',
    withoutUndo: 'I cannot undo',
    guideMe: 'Would you like help, step by step?',
    solutionReady: 'You can follow the solution step by step, or get the whole list.',
    showSolution: 'Show the solution',
    tryUndo: 'If you can undo, we can look for a way from an earlier position.',
    neverFromHere: 'If you can undo or restart, enter the table as it was earlier.',
    findWayBack: 'Look further back',
  },

  steps: {
    toWin: (steps: number): string => `Proven solution · ${counted(steps, 'step', 'steps')} left`,
    toCard: (steps: number): string => `Uncovering · ${counted(steps, 'step', 'steps')} to the next card`,
    blind: 'The best move without peeking',
    undo: (moves: number): string => `Undo ${counted(moves, 'move', 'moves')}.`,
    lastUndone: (move: string): string => `The last one to undo: ${move}`,
    remembered: 'We remember the cards that you have seen.',
    from: { cell: 'From a cell', waste: 'From the waste' },
    restart: 'Go back to the table that you entered.',
    restartHelp: (moves: number): string => `That is ${counted(moves, 'move', 'moves')} back.`,
    ends: {
      lost: 'It cannot be won, not even from the table that you entered.',
      'gave-up': 'The search found no way on, but there may be one.',
      'no-move': 'We find no move that helps from here.',
      failed: 'The search did not start. Close this, and try again.',
    },
    next: 'Done, next',
    back: 'Previous step',
    close: 'Close the steps',
    list: 'The whole list',
    solutionTitle: 'the solution',
    toCardTitle: 'to the next unknown card',
    copy: 'Copy',
    copied: 'The list is copied.',
    copyByHand: 'Select the list, and copy it yourself.',
    print: 'Print',
  },
};
