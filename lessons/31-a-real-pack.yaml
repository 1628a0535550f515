format: 2
title: Playing with a real pack
teaches: [shuffle, cut]
steps:
  - say: Partners sit opposite each other. The deal and the play both go clockwise, which is to your left.
    seats: 1
  - ask: You have led a card. Which player plays next? Give the number.
    answer: [2, Player 2]
    wrong:
      3: Player 3 is your partner, who sits opposite and plays third.
      partner: Partner sits opposite you, and plays third.
      4: Player 4 is on your right, and plays last.
    hint: Clockwise means the player on your left.

  - say: >
      To choose partners, spread the pack face down and each draw a card. The two lowest play the two highest, and the
      lowest of all deals first. For this draw alone, the ace is low.
  - ask: The four cards drawn are a king, a nine, a four and an ace. Which one deals first? Type `king`, `nine`, `four` or `ace`.
    answer: [ace, A]
    wrong:
      king: The lowest card deals, and the king is the highest.
      nine: The lowest card deals.
      four: In this draw, one card counts lower still.
    hint: The lowest deals, and here one high card counts as the lowest of all.
    because: The ace deals, with the four as partner.

  - say: >
      Shuffle the pack face down, and put it in front of the player on your right. That player cuts: lifts off the top
      part, and you put the rest on top of it.
  - ask: You are the dealer. Who cuts the pack? Type `left`, `partner` or `right`.
    answer: right
    wrong:
      left: The player on your left gets the first card. The other opponent cuts.
      partner: An opponent cuts, so that both sides know that the deal is fair.
    hint: It is the opponent who is dealt to later.

  - say: Deal one card at a time, face down, starting on your left. Nobody picks up their cards until you have finished.
  - ask: You are dealing. Who gets the last of the 52 cards? Type `you`, `partner`, `left` or `right`.
    answer: [you, dealer]
    wrong:
      left: The player on your left gets the first card of each round.
      partner: Partner gets the second card of each round.
      right: The player on your right gets the third card of each round.
    hint: The cards go round 13 times, and each round starts on your left.
    because: Turn it face up to show the trumps. Leave it there until your turn in the first trick, and then pick it up.

  - say: Hold your cards so that nobody else can see them, and play to the middle of the table. Never tell partner what you hold.
  - say: One partner gathers your side's tricks, face down. The first six make one pile, the book, and the rest go beside it.
  - ask: At the end, your side has its book, and three more tricks beside it. How many points do you score?
    answer: 3
    wrong:
      9: That is how many tricks you took. The six in the book score nothing.
    hint: Only the tricks beside the book score.

  - say: >
      Write the score down after each hand, in two columns, We and They. Then the deal passes to the left. If you doubt
      a card, you may ask to see the last trick, but no earlier one.
  - ask: Your side had 3 points, and now takes 8 tricks. What is your score?
    answer: 5
    wrong:
      2: That is this hand's score. Add it to the 3 that you had.
      11: Only the tricks over six score.
    hint: Count the tricks over six, and add them on.
    because: That is game. Both sides start the next one from 0.

  - say: >
      When partner fails to follow suit, you may ask "No hearts, partner?" A wrong card can be put right until the trick
      is turned. `whist referee` keeps the score and gives rulings, if you would like help on the night.
