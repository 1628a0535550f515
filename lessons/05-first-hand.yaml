format: 1
title: Your first hand
steps:
  - say: >
      Now for a whole hand, with a tutor at your elbow. The player on the dealer's left leads first,
      and play goes round in order: Player 1, 2, 3, 4.
  - ask: Player 4 deals. Which player leads? Give the number.
    answer: [1, Player 1, you]
    wrong:
      4: The dealer plays last to the first trick.
      3: Player 3 comes just before the dealer. The lead goes to the one just after.
      2: That is two places on. After Player 4, the order starts again.
    hint: Who comes after Player 4, going round the table?
    because: That is you. Type a card to play it, `hint` for advice, or `undo` to take one back.

  - play:
      dealer: 4
      turn_up: 5H
      hands:
        1: KQJ63.AQ9.A4.K72
        2: 974.J62.QT83.QT5
        3: A82.K84.K752.A63
        4: T5.T753.J96.J984

  - say: >
      That is all the rules of whist. The rest is skill, and three tips will take you a long way.
      The next lessons teach them one by one, but you can already play a game with `whist play`.
