format: 1
title: Counting trumps
teaches: [out, show out]
steps:
  - say: >
      The last tip is to remember what has been played, starting with trumps. A card is out while another player
      still holds it. Begin each hand by taking your own trumps from 13.
  - ask: How many trumps are out?
    position: {trump: hearts, hands: {1: K5.AK83.A842.J42}}
    fact: trumps-out

  - say: After that, just count down as the others play theirs.
  - ask: How many trumps are out now?
    position: {trump: hearts, hands: {1: K5.AK83.A842.J42}, played: [AH 2H 4H 5H, KH 6H 7H 9H]}
    fact: trumps-out
    because: Each round to which everyone follows takes three off your count.

  - say: Ruffs are easy to miss. This is a new hand.
  - ask: How many trumps are out?
    position:
      trump: spades
      hands: {1: Q94.AK63.J82.753}
      played: [AH 2H 5H 7H, KH 4H 9H 3S, KC 3C 4C 8C]
    fact: trumps-out

  - say: A player who fails to follow suit has shown out, and has none of that suit for the rest of the hand.
  - ask: In that same hand, who has shown out of hearts? Give the player's number.
    position:
      trump: spades
      hands: {1: Q94.AK63.J82.753}
      played: [AH 2H 5H 7H, KH 4H 9H 3S, KC 3C 4C 8C]
    hide: hand
    fact: shown-out
    suit: hearts
    because: So another heart from you would probably be ruffed too.

  - ask: Now use what you have seen. What do you lead?
    position:
      trump: clubs
      dealer: 2
      hands: {1: K9.QJ93.A2.QT975}
      played: [AC 3C 5C 6C, KC 8C 7C JC, 2C 4S QC 3S]
    accept: QH 9H 3H
    wrong:
      TC 9C: Both opponents have shown out of trumps. This would take only partner's.
    hint: Who played what to the last trick? Who can still have a trump?
    because: The opponents have no trumps left, so keep yours for ruffing.
