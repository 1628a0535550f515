format: 1
title: Four small trumps
about: You have won a trick with your last high card. Make the lead count.
tips: [partners-suit]
difficulty: medium
dealer: 4
turn_up: 5C
you: 2
hands:
  1: QT4.KJ6.Q86.KQT7
  2: A6.T9532.72.9864
  3: 8752.Q874.AKJT.A
  4: KJ93.A.9543.J532
played:
  - 6H 2H QH AH
  - 3S 4S AS 2S
goal: 7
solution:
  - 6S 5S KS TS
  - JS QS 4C 7S
  - 7D KD 3D 6D
  - AC 2C 7C 6C
  - 8S 9S KC 2D
  - TC 8C 4H JC
  - 4D 8D 9C TD
  - TH 7H 3C JH
  - 5D QD 3H JD
  - QC 5H 8H 5C
  - KH 9H AD 9D
tempting:
  - 9C AC 2C 7C
  - 4H 9D JH 3H
  - KC 4C 5S 3C
  - QD 2D TD 3D
  - QS 6S 7S KS
  - 9S TS 7D 8S
  - KH 5H 7H 5C
  - JS 6D 9H 8H
  - 5D 8D 6C JD
  - TH KD JC QC
  - TC 8C AD 4D
moral: >
  Returning the spade helps partner's suit, and your small trumps can then ruff it. Led, they would
  win nothing.
