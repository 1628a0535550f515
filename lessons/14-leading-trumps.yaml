format: 1
title: Leading trumps
teaches: [draw trumps]
steps:
  - say: >
      Winners in plain suits can be ruffed. The cure is to draw trumps: lead them until the opponents have none.
      With five or more you will probably outlast them, so lead them at once.
  - ask: Which lead follows that advice?
    position: {trump: hearts, hands: {1: K5.AKQ83.A84.J42}}
    tip: lead-trumps
    hint: Count your trumps.
    because: Three rounds will probably draw all of theirs, and leave you two.

  - ask: Here the trumps are not so high. Which lead follows the advice?
    position: {trump: spades, hands: {1: Q97632.AK4.K3.Q2}}
    tip: lead-trumps
    hint: It is the number of trumps that counts.
    because: With no sequence, start low. You will lose a round or two, and still have the most.

  - say: With only a few trumps, leading them does the opponents' work. Keep them for ruffing.
  - ask: Which lead follows the tips here?
    position: {trump: diamonds, hands: {1: 83.KQJ63.942.A42}}
    tip: lead-strong-suit
    hint: How many trumps have you? What did you learn to lead otherwise?
    because: Three small trumps are too few, so set up your long suit.

  - ask: Count the trumps that are out. What do you lead?
    position: {trump: hearts, hands: {1: AKQ4.AKQ83.A8.42}, played: [AH 2H 4H 5H, KH 6H 7H 9H]}
    accept: QH
    wrong:
      8H 3H: The ♥J and ♥10 are still out, and either beats that. You hold a card that beats both.
    hint: Two are out. Can you draw them without losing the lead?
    because: Your ♥Q is the master. If the last two are in different hands, it draws them both.

  - ask: Suppose that both opponents have shown out of trumps. Should you lead another, yes or no?
    answer: "no"
    wrong:
      "yes": It would draw only partner's, and use two of your side's trumps on one trick.
    hint: Whose trumps would it draw?
    because: The job is done. Play your plain winners, and keep your trumps for ruffing.
