import type { Suit } from '../../cards/card.ts';
import { capitalised } from '../text.ts';
import { cardName, counted, SUIT_NAMES } from './cards.ts';
import { ending } from './ending.ts';
import { learn } from './learn.ts';
import { newGame } from './new-game.ts';
import { backup, homeScreen, share, statistics } from './records.ts';

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const nth = (number: number): string => ORDINALS[number - 1] ?? `${number}th`;

export const page = {
  locale: 'en',
  title: 'Sjuerkabal: Klondike solitaire',
  cardName,
  close: 'Close',
  learn,
  rules: { own: 'Own rules', change: 'Change the rules', on: 'Yes', off: 'No' },
  myGame: {
    title: 'Solve my game',
    nameFirst: 'First say which card has turned up.',
    needsAll: 'That can only be answered when every card is known.',
  },
  statistics,
  backup,
  homeScreen,
  share,

  bar: {
    newGame: 'New game',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    menu: 'Menu',
    finish: 'Finish the game',
    time: 'Time',
    moves: 'Moves',
    score: 'Score',
    balance: 'Balance',
    chance: 'Chance',
    deal: (number: string): string => `Deal ${number}`,
    ownDeck: 'Your own deck',
    ownPosition: 'Your own position',
  },

  table: {
    label: 'Card table',
    stock: 'Stock',
    inStock: (cards: number, passesLeft: number): string =>
      `${counted(cards, 'card', 'cards')}, ${
        passesLeft === Infinity
          ? 'unlimited passes'
          : `${counted(passesLeft, 'pass', 'passes')} left after this one`
      }`,
    stockOrder: 'The waste and the stock, in order',
    unseen: 'not seen yet',
    comesUp: 'comes up on this pass',
    comesNext: 'comes up on the next pass',
    waste: 'Waste',
    hand: 'Top of the stock',
    discard: 'Removed',
    cards: (cards: number): string => counted(cards, 'card', 'cards'),
    cell: (number: number): string => `Cell ${number}`,
    spot: (row: number, number: number): string => `Row ${row}, place ${number}`,
    unnamed: 'a card to be named',
    covered: 'covered',
    inARow: (cards: number): string => `${cards} in a row`,
    foundation: (suit: Suit): string => `Foundation for ${SUIT_NAMES[suit]}`,
    column: (number: number): string => `Column ${number}`,
    nthColumn: (number: number): string => `${capitalised(nth(number))} column`,
    fromColumn: (from: number): string => `From the ${nth(from)} column`,
    toColumn: (to: number): string => `To the ${nth(to)} column`,
    betweenColumns: (from: number, to: number): string => `From the ${nth(from)} column to the ${nth(to)}`,
    empty: 'empty',
    faceDown: (cards: number): string => `${cards} face down`,
    holding: (card: string): string => `Holding the ${card}. Go to a pile and press Space.`,
  },

  speech: {
    tableHelp:
      'Arrow keys choose a card and Enter plays it. T reads the table, M the legal moves, H gives a hint and D turns the stock.',
    readTable: 'Read the table aloud',
    legalMoves: 'Legal moves',
    options: (count: number): string => `${counted(count, 'legal move', 'legal moves')}.`,
    newGame: (name: string): string => `On the table: ${name}.`,
    undone: (move: string): string => `Undone: ${move}`,
    movesUndone: (count: number): string => `${count} moves undone.`,
    canFinish: 'The game can now be finished for you, with the button after the table.',
  },

  notice: {
    newerVersion:
      'The saved games come from a newer version, and are left as they are. This game is not being saved. Reload to update.',
    notFetched: 'That part of the game could not be fetched. Check the connection, and reload.',
    keptApart: 'This game was also played in another tab. Both are kept, as two attempts.',
    badLink: (fault: string): string => `That link does not work. ${fault}`,
    earlierGameKept: 'The game you were playing is saved.',
    backToIt: 'Go back to it',
    notSaving:
      'This game is not being saved, because the browser’s storage is blocked, full or not answering.',
    turnRuleOn: 'You can turn it on for the next game, under “New game”.',
    showMe: 'Show me',
  },

  hint: {
    nextBest: 'Another move',
    noOther: 'No other suggestion',
    asGood: (chance: string): string => `Just as good: ${chance} chance`,
    otherChance: (chance: string, best: string): string => `${chance} chance, against ${best} for the best`,
    thinking: 'Thinking …',
    playForMe: 'Play for me',
    nextMove: 'Next move',
    solution: (moves: number): string => `Solution · ${counted(moves, 'move', 'moves')}`,
    stop: 'Stop',
    solutionIsShown: 'The solution is showing the next move. Close it to get an ordinary hint.',
    leftSolution: 'You have left the solution',
    backToSolution: 'Back to the solution',
    failed: 'The hint did not arrive. Try again.',
  },

  ranking: {
    show: 'Show each move’s chance',
    showHelp: 'It never peeks, but it counts as help.',
    stages: {
      rough: 'Working out the chances …',
      done: 'Moves too close to call get one figure.',
      failed: 'The chances could not be worked out.',
    },
    all: 'All moves',
    choicesAt: (number: number): string => `The choices at move ${number}`,
    yours: 'Your move',
    undecided: 'Unsure',
    ranOut: 'The search ran out before it knew whether your move held.',
    lost: 'After your move the game could not come out.',
    onlyMove: 'It was the only move.',
    best: (chance: string): string => `It was the best move: ${chance} chance.`,
    amongBest: (chance: string): string => `No move was clearly better: ${chance} chance.`,
    behind: (chance: string, best: string): string => `Your move gave ${chance}, and the best ${best}.`,
  },

  verdict: {
    ask: 'Can it be won?',
    answers: {
      winnable: 'Yes, it can be won',
      unwinnable: 'No, not from here',
      searching: 'Don’t know yet …',
      unknown: 'Don’t know: the search gave up',
      failed: 'No answer just now',
    },
    failed: 'The solver could not be started. Check the connection.',
    lookingBackFailed: 'The search for an earlier position could not be run.',
    peeks: 'It looks at every card, so the game counts as assisted.',
    live: 'Leave it on as a light',
    stepByStep: 'Show me step by step',
    largeSteps: 'Large steps',
    playIt: 'Play the solution',
    lookingBack: 'Looking for the last position that could be won …',
    couldBeWon: (moves: number): string => `It could be won ${counted(moves, 'move', 'moves')} ago.`,
    neverCould: 'This deal could never be won. It is not your fault.',
    positionNeverCould: 'The position that you began from could not be won either.',
    noWayBack: 'The search found no earlier position that could be won.',
    goBack: 'Go back there',
  },

  coach: {
    title: 'You had a better move',
    keep: 'Keep the move',
    undo: 'Undo the move',
    failed: 'The coach could not be started, so your move was not checked.',
  },

  review: {
    title: 'Review',
    working: 'Going through the game …',
    failed: 'The review stopped. Try again.',
    onlyLooking: 'You are looking back. Choose “Play from here” to make a move.',
    mistakes: (count: number): string =>
      count === 0 ? 'No clear mistakes.' : `${counted(count, 'mistake', 'mistakes')}.`,
    plot: 'The chance of winning, move by move',
    chance: (chance: string): string => `Chance without peeking: ${chance}`,
    after: (played: number, moves: number): string => `${played} of ${moves} moves`,
    move: (number: number): string => `Move ${number}`,
    end: 'The last position',
    kinds: { mistake: 'Mistake', 'bad-luck': 'Bad luck', unjudged: 'Turning point' },
    fatal: 'Lost here',
    previous: 'One move back',
    next: 'One move on',
    previousNote: 'Back to the previous remark',
    nextNote: 'On to the next remark',
    playOn: 'Play from here',
  },

  daily: { title: 'Daily deal', waiting: 'Today’s deal is waiting.' },

  result: {
    toBeat: 'To beat',
    figures: (moves: number, time: string, hadHelp: boolean): string =>
      `${counted(moves, 'move', 'moves')} in ${time}${hadHelp ? ', with help' : ''}`,
  },

  menu: {
    daily: 'A new one every day.',
    review: 'Where did it go right or wrong?',
    reviewPeeks: 'It counts as help.',
    learn: 'A first game and five short lessons.',
    guide: 'Guide',
    looks: 'Cards and table',
    myGame: 'Stuck in another app, or with real cards?',
  },

  ending,

  newGame,

  settings: { title: 'Settings' },
};

export type PageWords = typeof page;
