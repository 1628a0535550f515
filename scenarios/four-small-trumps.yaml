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
  - AD 4D 8D 2D
  - 4H JC JH 3H
  - 9D QD 9C TD
  - 5H 7H 3C KH
  - 5D TC 8C JD
  - KC 9H 8H 5C
  - QC TH 8S 9S
tempting:
  - 9C AC 2C 7C
  - 4H 9D JH 3H
  - KC 4C 5S 3C
  - QD 2D TD 3D
  - TC 6C 7S JC
  - 9S QS 6S 8S
  - QC 8C 7H 5C
  - KH 5H 8H 4D
  - 6D 7D JD 5D
  - AD JS 8D 9H
  - KD KS TS TH
moral: >
  Returning the spade helps partner's suit, and your small trumps can then ruff it. Led, they would
  win nothing.
