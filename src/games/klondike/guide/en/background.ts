import type { Section, Topic } from '../../../../wording/guide/page.ts';

const answer = (title: string, text: string): Topic => ({ kind: 'topic', title, blocks: [text] });

export const questions: Section = {
  id: 'questions',
  title: 'Questions and answers',
  blocks: [
    answer(
      'Can every deal be won?',
      'No, some are hopeless from the first card. To be sure of one that can be won, choose “Easy”, “Medium” or “Hard” under “New game”.',
    ),
    answer(
      'Was it my fault that I lost?',
      'Often not. A sensible move can prove wrong once the cards are turned. The button “Can it be won?” looks at the hidden cards. It can show you the solution, or take you back to the last position that could be won. “Review”, under “Menu”, goes through your moves.',
    ),
    answer(
      'Do the hints peek at the hidden cards?',
      'No. “Hint” and “Coach” know only what you have been shown, so they can be unlucky too.',
    ),
    answer('Must I move a card when it fits?', 'No, you may always leave it. Sometimes waiting is best.'),
    answer(
      'May I move just part of a run?',
      'Yes. Take hold anywhere among the face-up cards, and bring along those on top. That is handy when the card underneath can go to its foundation.',
    ),
    answer(
      'May I take a card back from a foundation?',
      'Not as the game is taught in Norway. The Windows rules allow it, and here you can turn on “Take-back” before you start.',
    ),
    answer(
      'How long does it take, and who is it for?',
      'Allow 10 to 20 minutes. Children can usually manage it from the age of seven or eight.',
    ),
    answer(
      'Can two people play the same deal?',
      'Yes. Both choose “Daily deal”, or send the link to your deal from “Share” in the menu.',
    ),
  ],
};

export const history: Section = {
  id: 'history',
  title: 'A little history',
  blocks: [
    'The rules first appeared in print in 1907, when Hoyle’s Games gave them as Seven-Card Klondike. The game has also gone by the names Canfield and American Patience. Norwegians call it “7er kabal”, after its seven columns.',
    'People like to say that it comes from the gold rush in the Yukon. It makes a good story, but nobody has been able to prove it.',
    'From 1990 Microsoft included it with Windows, and you no longer needed a deck to play.',
  ],
};
