format: 1
title: Leading from strong suits
teaches: [long suit, sequence, establish]
steps:
  - say: >
      The tip is: lead from your strong suit. That is usually your longest plain suit; one of four cards or more
      is a long suit. Once the others have none left, even your small cards in it can win.
  - ask: Lead a card from the suit that the tip picks.
    position: {trump: diamonds, hands: {1: Q8632.K4.942.A93}}
    tip: lead-strong-suit
    hint: Length counts for more than one high card.
    because: Five spades make your longest suit. Leading it until it wins is called setting it up.

  - ask: Lead a card from the suit that the tip picks.
    position: {trump: hearts, hands: {1: K4.942.A3.Q97632}}
    tip: lead-strong-suit
    hint: The ace and king will win later anyway. Which suit needs work?
    because: Your high cards in the other suits will get you back in to lead clubs again.

  - say: Between two suits of the same length, take the one with more high cards.
  - ask: Lead a card from the suit that the tip picks.
    position: {trump: clubs, hands: {1: 8642.A3.KQJ4.T63}}
    tip: lead-strong-suit
    hint: Two plain suits have four cards. Compare their top cards.
    because: The diamonds are much stronger than the spades.

  - say: >
      Now for which card. High cards next to each other in rank are a sequence.
      From a sequence, lead the top, except that from ace and king the custom is the king. With no sequence, lead low.
  - ask: What do you lead?
    position: {trump: clubs, hands: {1: KQJ3.AQ8.A4.A975}}
    accept: KS
    wrong:
      3S: Right suit, but they could win that with a 10 and still have the ace.
      AH: An ace led from three cards catches only small ones, and sets up their hearts.
    hint: First choose the suit. Then see whether it is headed by a sequence.
    because: It drives out the ace, and then your other high spades are winners.

  - ask: Hearts are your suit here, with no sequence. Type the heart that you would lead.
    position: {trump: spades, hands: {1: 942.K9752.Q3.J86}}
    answer: [2H, 5H]
    wrong:
      KH: With no queen beside it, the king would probably just fall to the ace.
      9H: The 9 is too high to throw and too low to win. Go lower.
      7H: Go lower still, for the 7 may win a late trick.
    hint: Without a sequence, leave it to partner to play high.
    because: Partner plays third hand high, and your ♥K waits for a later round.
