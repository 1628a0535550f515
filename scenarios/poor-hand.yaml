format: 1
title: In with a poor hand
about: You have won partner's opening lead, and may not get the lead again.
tips: [partners-suit]
difficulty: easy
dealer: 4
turn_up: 4C
you: 3
hands:
  1: AT63.KJ75.QJ6.K2
  2: J9.6.8543.AQJT85
  3: K84.QT842.72.973
  4: Q752.A93.AKT9.64
played:
  - 3S 9S KS 2S
goal: 4
solution:
  - 4S 5S AS JS
  - 6S 6H 8S QS
  - 7S TS AC 2D
  - 3D 7D KD 6D
  - 4C 2C TC 3C
  - 8D 7C 9D JD
  - 2H 3H KH 5C
  - QC 9C 6C KC
  - 5H 8C 4H 9H
  - 4D 8H AD QD
  - AH 7H 5D TH
  - TD JH JC QH
tempting:
  - 3C 4C KC AC
  - QC 7C 6C 2C
  - 6H 2H AH 5H
  - 3H KH 5C 4H
  - JC 9C 9H 7H
  - 3D 2D KD 6D
  - 9D JD 4D 7D
  - QD 5D 4S AD
  - 5S AS JS 8S
  - 6S 8C 8H 7S
  - 8D TH TD TS
  - QS JH TC QH
moral: >
  Your hand is too weak to set up a suit of its own, so help with partner's. A trump lead only helps
  the other side.
