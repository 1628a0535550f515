format: 1
title: The pack, and how to type a card
teaches: [suit, rank, hand]
steps:
  - say: >
      A pack has 52 cards, in four suits: spades (♠), hearts (♥), diamonds (♦) and clubs (♣).
      Type each answer at the prompt. If you are stuck, type `hint`.
  - ask: Each suit is the same size. How many cards are in one?
    answer: 13
    wrong:
      52: That is the whole pack. Share it among the four suits.
      4: That is the number of suits. Each has a quarter of the 52 cards.
    hint: Divide 52 by 4.
    because: Every suit has 13 cards.

  - say: >
      Each card has a rank. From the top they go ace (A), king (K), queen (Q), jack (J), and then 10 down to 2.
      To type a card, give its rank and the first letter of its suit: `kd` is the king of diamonds.
  - ask: Type the queen of hearts.
    answer: QH
    hint: Take the first letter of "queen", and then the first letter of "hearts".
    because: That is the ♥Q. Capitals do not matter.

  - ask: Number cards work the same way. Type the ten of clubs.
    answer: TC
    hint: Type the number, and then the first letter of "clubs".
    because: That is the ♣10. You can also write a card out in words.

  - ask: "Which of these is the highest: ♠9, ♠K, ♠A or ♠10?"
    answer: AS
    wrong:
      KS: The king is the second highest. One card beats it.
      TS: The 10 is the best of the number cards, but every lettered card beats it.
      9S: The 9 is the lowest of these four.
    hint: One letter ranks above all the rest.
    because: The ace is always the top of its suit.

  - ask: "And which is the highest here: ♦J, ♦10 or ♦2?"
    answer: JD
    wrong:
      TD: The 10 comes just below the lettered cards.
      2D: The 2 is the lowest card of all.
    hint: The order is A, K, Q, J, and then the numbers.
    because: The jack comes just above the 10.

  - say: Four people play, and each gets 13 cards, called a hand. Yours is shown suit by suit.
  - ask: Which is your longest suit here?
    position: {trump: hearts, hands: {1: K5.A93.Q8632.J42}}
    hide: trumps
    answer: diamonds
    wrong:
      spades: You have only two spades, the king and the 5.
      hearts: You have three hearts. Another suit has more.
      clubs: You have three clubs. Another suit has more.
    hint: Count the cards in each of the four groups, and type the name of the suit.
    because: You hold five of them.
