format: 1
title: Who ruffs what?
about: Two suits have been ruffed already. See who did it before you lead.
tips: [remember-trumps, partners-suit]
difficulty: medium
dealer: 4
turn_up: 5D
you: 3
hands:
  1: K.AJT95.KQJ7.QT3
  2: QJ.KQ876.94.AJ42
  3: 842.432.AT83.K95
  4: AT97653.-.652.876
played:
  - AH 6H 2H 2D
  - AS KS JS 2S
  - TS 7D QS 4S
  - 3C 2C KC 6C
goal: 9
solution:
  - 3D 5D JD 4D
  - KD 9D 8D 6D
  - QD AC TD 7C
  - 5H QH 3H 8C
  - 4C 5C 3S TC
  - JH KH 4H 5S
  - 8H 8S 6S 9H
  - QC JC 9C 7S
  - TH 7H AD 9S
tempting:
  - 4H 5D 5H 7H
  - 7C TC JC 5C
  - KH 3H 8C 9H
  - 8H 8S 6D TH
  - 9S JD 4C 3D
  - QC AC 9C 3S
  - QH 8D 5S JH
  - AD 6S QD 4D
  - TD 7S KD 9D
moral: >
  Player 4 ruffs hearts, so partner's suit must wait. Leading trumps takes away the means to ruff.
