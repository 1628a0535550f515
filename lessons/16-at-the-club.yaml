format: 1
title: At a club table
teaches: [revoke, honor]
steps:
  - say: >
      With real cards, nothing stops you playing the wrong suit. Failing to follow suit when you could is a revoke.
      It costs your side 3 points or 3 tricks, so sort your hand, and look twice before you ruff.
  - ask: Play a card without revoking.
    position: {trump: spades, dealer: 2, hands: {1: AQ863.K9742.5.J4}, played: 9D AD}
    fact: legal
    because: If you do slip, say so at once. Until the trick is turned over, you can still put it right.

  - say: You may not tell partner anything, by word or look. You may ask what trumps are, and see the last trick.
  - ask: You have lost count of the trumps. May you look back through all the tricks, yes or no?
    answer: "no"
    wrong:
      "yes": Only the last trick may be seen again.
    hint: How many tricks may you see?
    because: So count as you go. `whist drill counting` gives you practice.

  - say: >
      Some tables also score honors: the ace, king, queen and jack of trumps.
      A side that was dealt three of them scores 2, and for all four it scores 4. Ask before you start.
  - ask: Honors are on. Your side takes 7 tricks, and was dealt three honors. How many points is that?
    answer: 3
    wrong:
      1: That is the odd trick. Add the honors.
      2: That is the honors. Add the odd trick.
      4: Three honors score 2, not 3.
    hint: Score the tricks, then the honors, and add them.
    because: One for the odd trick, and two for honors.

  - say: Last, a whole hand. Count the trumps as you go, because nobody will remind you. Try to do without `hint`.
  - memory: yes
    play:
      dealer: 2
      turn_up: 6S
      hands:
        1: AQ94.K73.J8.K952
        2: J63.T952.KQ4.J76
        3: K72.A4.A9753.T83
        4: T85.QJ86.T62.AQ4

  - say: >
      That is the first course, and you are ready for a real table. Ten minutes a day of `whist train` will make you
      better, and `whist progress` will show it. When you have played a few games, `whist learn` has a second course.
