export const ending = {
  couldItHave: 'Could it have come out?',
  won: 'It came out!',
  wellPlayed: 'Well played.',
  stuck: 'The game is stuck',
};
