format: 1
title: The finesse, and when a tip is wrong
teaches: [finesse]
steps:
  - say: >
      Third hand holds the ace and queen, and the king is out. Playing the queen is a finesse: unless the last
      player has the king, it wins, and the ace is still to come.
  - ask: Try a finesse. What do you play?
    position: {trump: spades, dealer: 2, hands: {1: AQ4.942.J863.973}, played: 3S 7S}
    accept: QS
    wrong:
      4S: That is not a finesse. It just gives the trick away.
    hint: Play the card that only the king can beat.
    because: The king is with partner or Player 4 about two times in three, and then you win two tricks.

  - ask: The same ace and queen. What do you play?
    position: {trump: hearts, dealer: 2, hands: {1: AQ3.A93.Q863.J42}, played: 4S KS}
    accept: AS
    wrong:
      QS: The king is on the table, and it beats the queen.
      3S: That lets their king win, when you could capture it.
    hint: A finesse is a guess about where the king is. Do you need to guess?
    because: You capture the king, and your ♠Q becomes the master.

  - say: Every tip has a reason, and where the reason fails, so does the tip. Think of it in each of these.
  - ask: Third hand plays high. What do you play?
    position: {trump: hearts, dealer: 2, hands: {1: 942.A93.K83.J863}, played: AD 4D}
    accept: 3D
    wrong:
      KD: Playing high is meant to win the trick, and partner's ace is doing that.
    hint: What would a high card add?
    because: Now your side can win two diamond tricks instead of one.

  - ask: Second hand plays low. What do you play?
    position:
      trump: clubs
      dealer: 2
      hands: {1: 942.QT85.J86.A93}
      played: [KH 2H 5H AH, 4D 3D KD 6D, 7H]
    accept: QH
    wrong:
      8H: Playing low saves a high card for later. But later, a heart may well be ruffed.
      TH: The ♥J is still out. You hold a heart that nothing beats.
    hint: Which heart is the master now? Is it safe to wait for a third round?
    because: The ♥Q is the master, and this may be the last round that nobody ruffs.

  - ask: A finesse in a plain suit, perhaps? What do you play?
    position: {trump: spades, dealer: 2, hands: {1: 942.AQ84.J86.973}, played: 3H 5D}
    accept: AH
    wrong:
      QH: Player 4 has no hearts, so the king is with partner or with the player after you.
      8H 4H: Then the last player wins cheaply.
    hint: Look at what second hand played. Who can have the king?
    because: With second hand void, the finesse has little to gain, and the next round may be ruffed.
