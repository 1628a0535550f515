format: 1
title: What comes first?
about: Five tricks have gone, and you have the lead. Make a plan for the other eight.
tips: [remember-trumps]
difficulty: medium
dealer: 3
turn_up: KC
you: 1
hands:
  1: 4.J9.KQJ97.QJ642
  2: AJT872.QT72.T2.5
  3: 953.A53.A8653.K3
  4: KQ6.K864.4.AT987
played:
  - 7C 2C 5C KC
  - AD 4D 7D 2D
  - 3D 8C 9D TD
  - AC 4C 2H 3C
  - TC JC 2S 3S
goal: 9
solution:
  - QC 7S 3H 9C
  - 6C 7H 5S 4H
  - KD TH 5D 6H
  - QD QH 6D 6S
  - JD 8S 8D QS
  - JH TS AH 8H
  - 5H KH 9H JS
  - KS 4S AS 9S
tempting:
  - KD 7H 5D 9C
  - KS 4S 7S 5S
  - 6S 6C 8S 9S
  - QD TS 6D QS
  - JD TH 8D 4H
  - 9H QH AH 6H
  - 5H KH JH JS
  - 8H QC AS 3H
moral: >
  Counting the ruff at trick 3, only the ♣9 is out. The ♣Q draws it, and then nobody can ruff your three
  diamonds.
