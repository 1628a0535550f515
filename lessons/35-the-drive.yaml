format: 3
title: Going to a whist drive
teaches: [score card, booby prize]
steps:
  - say: >
      A drive is an evening of whist at several tables, often 24 hands. You can come alone. You are given a score
      card, and you sit wherever there is room. There is no game to 5: every trick counts.
  - ask: Your side takes 8 tricks. What number do you write on your score card?
    answer: 8
    wrong:
      2: That would be the score in a game. At a drive, the first six tricks count too.
      4: You and your partner each write all of the side's tricks.
    hint: Every trick counts, and they are not shared out.
    because: Have an opponent check it. Yours and theirs must add up to 13.

  - say: >
      No card is turned up. Trumps go round in a set order, which is printed on your card or called out. Halls differ,
      so look before each hand.
  - ask: The order is hearts, clubs, diamonds, spades, no trumps, and then round again. What are trumps in hand 7?
    answer: clubs
    wrong:
      hearts: That is hand 6, where the order starts again.
      diamonds: That is hand 8.
    hint: Hand 5 has no trumps. Count on from there.
    because: If you forget during a hand, you may always ask.

  - say: >
      After each hand one pair moves, in most halls the winners. Often the lady goes up a table and the gentleman goes
      down, and anyone may play as either. The two who stay take the newcomers as partners.
  - ask: In such a hall, your side has just taken 5 tricks. What do you do?
    choices: [Move up a table, Stay and keep my partner, Stay and take a new partner]
    answer: Stay and take a new partner
    wrong:
      Move up a table: They took 8, so they are the ones to move.
      Stay and keep my partner: Partners change after every hand. One of you moves one chair round.
    hint: Who won the hand?
    because: Your last partner is now an opponent.

  - say: Everyone slips now and then, and it is easily mended if you speak at once.
  - ask: You ruff a heart, and then see a heart in your hand. The trick is still face up. What do you do?
    choices: [Say so at once, Keep quiet, Tell partner after the hand]
    answer: Say so at once
    wrong:
      Keep quiet: Once the trick is turned it is a revoke, and your side loses tricks when the heart shows.
      Tell partner after the hand: By then it is a revoke, and it is too late to mend.
    hint: Until when can a revoke be put right?
    because: Say "Sorry, I have a heart", and play it. If the table cannot agree what follows, call the organiser.

  - say: At the end you add up your card, and call out your total. The highest win prizes, and the lowest the booby prize.
  - ask: An average hand brings six and a half tricks. What is an average total for 24 hands?
    answer: 156
    wrong:
      144: That is six tricks a hand. Add the halves.
      312: That is all the tricks, of both sides.
    hint: Two hands make 13.
    because: Anything near that is a good first evening.

  - say: "`whist play --drive` rehearses a short evening, with a score card, moves and prizes."
