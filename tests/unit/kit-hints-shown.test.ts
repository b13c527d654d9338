import { describe } from 'vitest';
import { ORDERED_DECK, rankOf, suitOf } from '../../src/cards/card.ts';
import { deal } from '../../src/index.ts';
import { isWon, legalMoves, playLegal, topCards } from '../../src/kit/play.ts';
import { cardsFaceDown, cardsInTableau, sizeOf, unseenCards } from '../../src/kit/position.ts';
import { COMMON_CLAIMS } from '../support/common-claims.ts';
import { describeHintsShown } from '../support/hints-shown.ts';
import { endings, PATIENCES, tableOf } from '../support/kit.ts';
import { itSpreadsItsReasons } from '../support/reason-shares.ts';

const patienceOf = ({ rules }) => PATIENCES[rules.game];
const takes = (position) => legalMoves(patienceOf(position), position).filter((move) => move.endsWith('-f'));
const canTake = (position, card) => takes(position).includes(`${card}-f`);
const isFree = (position, card) => topCards(patienceOf(position), position).includes(card);
const take = (position, move) => playLegal(patienceOf(position), position, move);
const canRun = (position, cards) =>
  cards === 0 || takes(position).some((move) => canRun(take(position, move), cards - 1));
const goesUp = (position) =>
  isWon(patienceOf(position), position) ||
  (takes(position).length > 0 && goesUp(take(position, takes(position)[0])));
const turned = ({ before, played }) => cardsFaceDown(before) - cardsFaceDown(played);
const emptied = ({ before, played }) =>
  played.tableau.findIndex((pile, at) => sizeOf(pile) === 0 && sizeOf(before.tableau[at]) > 0);
const outranks = (other, card) =>
  suitOf(other) === suitOf(card) && (rankOf(other) + 11) % 13 > (rankOf(card) + 11) % 13;
const freesTaker = (facts, { card }) =>
  COMMON_CLAIMS['frees-card'](facts, { card }) && canTake(facts.played, card);

function afterDrawing(position, rank) {
  const card = unseenCards(position).find((unseen) => rankOf(unseen) === rank);
  return takes(position).length === 0 && card && { ...position, home: [...position.home, card] };
}

const WASTE_CLAIMS = {
  'wins-game': ({ played }) => isWon(patienceOf(played), played),
  'starts-run': ({ played }, { cards }) => played.run === 1 && canRun(played, cards - 1),
  'run-goes-on': ({ played }, { cards }) => canRun(played, cards),
  'run-reaches': ({ played }, { cards }) => played.run === cards,
  'leads-to': ({ played }, { card }) => canTake(played, card),
  'saves-card': ({ start, move }, { card }) =>
    move === 'd' &&
    canTake(start, card) &&
    ORDERED_DECK.some((top) => !start.home.includes(top) && canTake({ ...start, home: [top] }, card)),
  'nothing-fits': ({ start }, { card }) => start.home.at(-1) === card && takes(start).length === 0,
  'few-turns-left': ({ start }, { cards }) => start.stock.length === cards && takes(start).length === 0,
  'last-turn': ({ start }) => start.stock.length === 1 && takes(start).length === 0,
  'hopes-for-run': ({ start }, { rank, cards }) =>
    afterDrawing(start, rank) && canRun(afterDrawing(start, rank), cards),
};

const CLAIMS = {
  tripeaks: {
    ...WASTE_CLAIMS,
    'clears-peak': (facts) => [0, 1, 2].includes(emptied(facts)),
    'turns-in-run': (facts, { cards }) => turned(facts) === 1 && facts.played.run === cards,
    'turns-one': (facts) => turned(facts) === 1,
    'turns-two': (facts) => turned(facts) === 2,
    'leaves-cards': ({ played }, { cards }) => cardsInTableau(played) === cards,
    'one-cover-left': ({ before, played }, { card }) => {
      const turnsWhenGone = (position) => turned({ before: position, played: take(position, `${card}-f`) });
      return turnsWhenGone(played) > turnsWhenGone(before);
    },
    'hopes-to-turn': ({ start }, { rank, card }) => {
      const drawn = afterDrawing(start, rank);
      return canTake(drawn, card) && turned({ before: drawn, played: take(drawn, `${card}-f`) }) > 0;
    },
  },
  golf: { ...WASTE_CLAIMS, 'clears-column': (facts) => emptied(facts) >= 0, 'frees-next': freesTaker },
  'aces-up': {
    'wins-game': WASTE_CLAIMS['wins-game'],
    'frees-next': freesTaker,
    'none-can-go': ({ start }) => takes(start).length === 0,
    'few-rows-left': ({ start }, { rows }) => takes(start).length === 0 && start.stock.length === 4 * rows,
    'frees-ace': (facts, { card }) =>
      COMMON_CLAIMS['frees-card'](facts, { card: `A${suitOf(card)}` }) && canTake(facts.played, card),
    'keeps-space': ({ start }) =>
      takes(start).length === 0 && start.tableau.some((pile) => sizeOf(pile) === 0),
    'last-row': ({ start }) => takes(start).length === 0 && start.stock.length === 4,
    'ace-at-foot': ({ played, move }) =>
      move[0] === 'A' && played.tableau[move.at(-1) - 1].faceUp.length === 1,
    outranked: ({ start, move }, { card, next }) =>
      move === `${card}-f` && isFree(start, next) && outranks(next, card),
    'outranked-by-ace': ({ start, move }, { card }) =>
      move === `${card}-f` && isFree(start, `A${suitOf(card)}`),
    'frees-higher': (facts, { card, next }) =>
      COMMON_CLAIMS['frees-card'](facts, { card: next }) &&
      outranks(next, card) &&
      canTake(facts.played, card),
  },
  yukon: {
    'wins-game': WASTE_CLAIMS['wins-game'],
    'rest-goes-up': ({ played }) => cardsFaceDown(played) === 0 && goesUp(played),
    'frees-riser': freesTaker,
    'digs-deepest': ({ before, played }) => {
      const hidden = before.tableau.map(({ faceDown }) => faceDown.length);
      const dug = played.tableau.findIndex(({ faceDown }, pile) => faceDown.length < hidden[pile]);
      return hidden.every((count, pile) => pile === dug || count < hidden[dug]);
    },
  },
};

/** A long run that turns no card is rare among the peaks. */
const LONG_RUN = tableOf('tripeaks', [...Array(23).fill(''), '9C', 'TC', 'JC', 'QC', 'KC'], { top: 'AC' });

describe.each(Object.keys(CLAIMS))('%s', (game) => {
  const lastMoves = endings(game, [5, 6, 7, 8], { movesLeft: game === 'yukon' ? [3, 40] : [3], strays: 1 });
  const firsts = [
    ...[1, 2, 3, 9].map((number) => deal(number, { game })),
    ...lastMoves,
    ...(game === 'tripeaks' ? [LONG_RUN] : []),
  ];
  describeHintsShown(
    firsts.map((first) => ({ first })),
    CLAIMS[game],
    itSpreadsItsReasons,
  );
});
