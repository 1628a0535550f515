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
goal: 8
solution:
  - 3D 5D JD 4D
  - KD 9D 8D 6D
  - JH QH 3H 7C
  - 7H 4H 8C 9H
  - QC AC 5C 3S
  - KH TD 5S 5H
  - 8S 9S QD 8H
  - TH 4C 9C 6S
  - TC JC AD 7S
tempting:
  - 4H 5D 5H 7H
  - 3S JD 4C 8S
  - TC JC 5C 7C
  - KH 3H 8C 9H
  - AC 9C 5S QC
  - QH AD 6S TH
  - 3D 6D QD 4D
  - KD 9D 8D 7S
  - JH 8H TD 9S
moral: >
  Player 4 ruffs hearts, so partner's suit must wait. Leading trumps takes away the means to ruff.
