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
    position: {turn_up: 2S, dealer: 2, you: 2, hands: {2: AKT42.A.KQ3.KQT4}, played: 2C 3C AC 4C 7C}
    accept: QC
    wrong:
      TC: The ♣J is still out. You hold a club that nothing beats.
    hint: Which club is the master now? Is it safe to wait for a third round?
    because: The ♣Q is as good as the master, and this may be the last round that nobody ruffs.

  - ask: Ace and queen again, on the second round of the suit. What do you play?
    position: {turn_up: 9S, dealer: 4, hands: {1: A3.AQ53.432.AT96}, played: 3H 6H JH 2H 4H 8H}
    accept: AH
    wrong:
      QH: Player 4 let the ♥J win, and partner had nothing higher. So the king is probably just after you.
      5H: That leaves their ♥8 winning.
    hint: Look at the first trick. Who would have played the king, if they had it?
    because: The play puts the ♥K with Player 2, so a finesse would probably lose.
