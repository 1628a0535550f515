format: 1
title: In with a poor hand
about: You have won partner's opening lead, and may not get the lead again.
tips: [partners-suit]
difficulty: easy
dealer: 4
turn_up: 4C
you: 3
hands:
  1: QJ73.KJT5.QJ7.K2
  2: T9.9.8543.AQJT85
  3: K84.86432.62.973
  4: A652.AQ7.AKT9.64
played:
  - 3S 9S KS 2S
goal: 4
solution:
  - 4S 5S JS TS
  - 7S 5C 8S 6S
  - 9H 2H QH KH
  - JH 8C 3H 7H
  - 3D 2D KD 7D
  - 6C 2C AC 3C
  - QC 7C 4C KC
  - QD 4D 6D AD
  - AS QS 5D 9C
  - 8H AH 5H 8D
  - TD JD TC 4H
  - JC 6H 9D TH
tempting:
  - 3C 4C KC AC
  - QC 7C 6C 2C
  - JC 9C 5S 7S
  - 3D 2D KD 7D
  - AD JD 4D 6D
  - AS JS TS 4S
  - TD QD 5D 2H
  - QS 5C 8S 6S
  - 8D 3H 9D 5H
  - AH TH 9H 4H
  - 7H KH 8C 6H
  - TC 8H QH JH
moral: >
  Your hand is too weak to set up a suit of its own, so help with partner's. A trump lead only helps
  the other side.
