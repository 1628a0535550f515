format: 1
title: Reading the cards
scenarios: [a-trump-from-partner, six-of-diamonds]
steps:
  - say: >
      The others follow the same tips as you. So each card that they play says something about those that they keep.
      Ask yourself what you would have held, to play like that.
  - ask: Partner has opened with the ♦K. Which other diamond does partner almost surely hold?
    position: {trump: clubs, dealer: 2, hands: {1: Q863.J42.A53.K94}, played: KD 2D}
    answer: QD
    wrong:
      AD: The king is led from ace and king too. But this time you hold the ace yourself.
      JD: Partner may have it, but from king and jack alone the lead is a small card.
      TD: Partner may have it, but that would be no reason to lead the king.
    hint: When do you lead a high card from a long suit, and not a low one?
    because: A king is led from ace and king, or from king and queen. You have the ace, so partner has the queen.

  - say: A card that was not played says as much. Third hand plays high, and fourth hand wins as cheaply as possible.
  - ask: Who probably has the ♠K? Give the player's number.
    position: {trump: hearts, hands: {1: Q8632.K4.942.A93}, played: 3S 4S JS AS}
    answer: [2, Player 2]
    wrong:
      1: You are Player 1, and it is not in your hand.
      3: Partner was third hand. With the king, partner would have played it, and not the jack.
      partner: Partner was third hand. With the king, partner would have played it, and not the jack.
      4: Player 4 needed the ace to beat a jack. With the king, that would have been enough.
    hint: Give the king to each player in turn. Would they still have played the card that they did?
    because: Second hand plays low with or without the king. Either of the others would have played it.

  - say: When players show out, you need not guess. Every suit has 13 cards.
  - ask: How many hearts does Player 4 still hold?
    position: {trump: clubs, hands: {1: J86.AK953.Q74.92}, played: [AH 2H 4H 7H, KH 3C 6C 8H]}
    answer: 4
    wrong:
      6: Player 4 was dealt that many, but has played some.
      7: That counts your own hearts too.
    hint: Take the hearts played, and your own, from 13. Who can have the rest?
    because: Six have been played and you hold three. Player 2 and partner have none, so Player 4 has the other four.

  - say: Now put your reading to work.
  - ask: What do you play?
    position: {turn_up: QS, dealer: 3, hands: {1: KJ8.AJ7.Q97.AQ65}, played: [2H 7H 8H KH, 4H 9H]}
    accept: JH
    wrong:
      AH: The ace wins, but is it needed? Look at what Player 2 played as third hand at trick 1.
    hint: Only the queen lies between your two hearts. Can the last player have it?
    because: The ♥8 was Player 2's best as third hand, so the ♥Q is elsewhere. The jack is enough, and you keep the ace.

  - say: A player who cannot win a trick plays low. So a high card that falls for nothing was probably the last.
  - ask: What do you lead?
    position: {turn_up: 9D, dealer: 3, hands: {1: QT.KQT53.K86.Q63}, played: [AC 3C 7C JC, 9S TS 3S 2S]}
    only: 6C
    wrong:
      3H 5H TH: Hearts are your long suit, but they can wait. Look at partner's card at trick 1.
      QC: Right suit, but the ♣K is out. A small club does the same work, and keeps the queen.
      6D 8D KD: That takes a trump from partner, who may have a better use for it.
    hint: Did anyone play a higher card than they needed to? What might they do on the next round of that suit?
    because: Partner's ♣J fell under the ace, so partner probably has no more clubs, and can ruff this one.

  - say: One card needs no reading at all, if you remember it.
  - ask: >
      Player 2 dealt and turned up the ♥K, and no trump has been played. Partner leads a small one, and you hold the
      ace and queen. Can you expect a finesse to win, yes or no?
    answer: "no"
    wrong:
      "yes": The turn-up stays with the dealer. Player 2 plays after you, and can put the king on your queen.
    hint: Whose hand is the turn-up in? Does that player come before you or after you?
    because: A finesse needs the king to be anywhere but just after you. Note the turn-up in every hand.
