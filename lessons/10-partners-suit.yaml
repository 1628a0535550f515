format: 1
title: Partner's suit
steps:
  - say: >
      Partner follows the same tips as you do, so partner's first lead tells you something.
  - ask: Partner's first lead is the ♣3. Which is probably partner's longest plain suit?
    answer: clubs
    hint: Which suit would you have led from, in partner's place?
    because: So when you win a trick, the tip is to lead that suit back, and help to set it up.

  - ask: You have won the first trick. Which lead follows the tip?
    position: {trump: hearts, dealer: 2, hands: {1: K53.942.Q863.J42}, played: 4S 2S KS 6S}
    tip: partners-suit
    hint: Look at the first card of the first trick, and who played it.
    because: Your own diamonds are thin, and partner's spades are already one round nearer to winning.

  - ask: You are in again, a little later. Which lead follows the tip?
    position:
      trump: spades
      dealer: 2
      hands: {1: 942.A42.Q863.J83}
      played: [5C 2C JC KC, 3H 7H QH AH]
    tip: partners-suit
    wrong:
      4H 2H: Hearts are the suit that an opponent chose. Leading them helps that side.
    hint: Two suits have been led. Which was partner's?
    because: Partner led clubs, and your jack has driven out the king.

  - say: Trumps count too. A partner who leads them is probably strong in them, and wants another round.
  - ask: Which lead follows the tip?
    position: {trump: diamonds, dealer: 2, hands: {1: Q863.J42.K74.953}, played: 3D 6D KD 2D}
    tip: partners-suit
    hint: What did partner lead?
    because: Each round takes away trumps that could ruff partner's winners.

  - say: Before you lead a suit back, see who followed to it.
  - ask: What do you lead?
    position:
      turn_up: 2C
      dealer: 1
      you: 4
      hands: {4: 76.KQ764.Q.KQJT3}
      played: [AS 6C 6S 3S, 2D QD 3D 4D]
    accept: KC
    wrong:
      7S: Player 3 ruffed the first spade, and can ruff this one too.
    hint: What happened to partner's ace? You have five cards that can put a stop to that.
    because: Lead trumps until Player 3 has none. Then partner's spades will be worth returning.
