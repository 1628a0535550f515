format: 3
title: No trumps, and the race
teaches: [no trumps, drive]
scenarios: [a-strong-hand, one-club-left]
steps:
  - say: >
      At a whist drive, which is an evening at several tables, some hands are played with no trumps. No card is turned up. You must still follow suit, and the
      highest card of the suit led always wins.
  - ask: Who has won this trick? Give a player's number, `partner` or `you`.
    position: {trump: none, dealer: 2, hands: {1: KT5.A93.Q863.J42}, played: 4S AC 5S 2S}
    fact: winner
    because: A card of another suit can never win, not even an ace.

  - say: >
      So the last card of a suit always wins if you can lead it, however small. Each side races to use up the
      other's cards in its own long suit.
  - ask: >
      You hold ♠A K Q 4 2. You lead the ace, king and queen, and everyone follows twice. Two players follow a third
      time. How many tricks will the suit bring you in all?
    answer: 5
    wrong:
      3: Count the spades that have fallen. Does anyone else still have one?
      4: If nobody can beat the ♠4, who can beat the ♠2?
    hint: The others began with eight spades. How many have they played?
    because: All eight of theirs have gone, so the ♠4 and ♠2 are as good as aces.

  - ask: There are no trumps. What do you lead?
    position: {trump: none, dealer: 4, hands: {1: A4.QJT63.A75.K82}}
    tip: lead-strong-suit
    wrong:
      AS AD: That wins one trick, which you would have won anyway. You will need it to get the lead back.
    hint: Which suit could bring you tricks that you do not have yet?
    because: You may lose two hearts, but then the rest are yours, and your aces bring you back to cash them.

  - say: Partner is in the same race. A side that keeps at one suit gets there sooner than one that tries two.
  - ask: Partner leads a small diamond, and you win it. You have no long suit of your own. What next?
    choices: [Cash my aces, Return a diamond, Try a new suit]
    answer: Return a diamond
    wrong:
      Cash my aces: Then their kings are winners, and you have nothing left with which to stop them.
      Try a new suit: It is as likely to be their suit as yours, and it loses a turn in the race.
    hint: What did partner's lead tell you?
    because: With no trumps, return partner's suit unless you have a better one.

  - say: Now a whole hand. Choose your suit, and keep at it.
  - play:
      trump: none
      dealer: 4
      hands:
        1: A4.QJT63.A75.K82
        2: KJ85.A4.T962.J73
        3: Q73.985.K83.A654
        4: T962.K72.QJ4.QT9
