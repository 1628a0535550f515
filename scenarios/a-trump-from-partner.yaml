format: 1
title: A trump from partner
about: Player 4 dealt, and turned up the ♠J. Now partner leads the second round of trumps.
tips: [third-hand-high, remember-trumps]
difficulty: easy
dealer: 4
turn_up: JS
you: 1
hands:
  1: KQT95.Q32.765.J4
  2: A73.-.J843.KQ8753
  3: 62.AJ97.KQT92.A2
  4: J84.KT8654.A.T96
played:
  - KS AS 2S 4S
  - KC AC 6C 4C
  - 6S 8S
goal: 9
solution:
  - 9S 3S
  - QS 7S 2C JS
  - JC QC 2D 9C
  - 8C 7H TC 5S
  - 7D 3D QD AD
  - 4H 2H 3C 9H
  - KD 5H 5D 4D
  - TD 6H 6D JD
  - 7C JH 8H TS
  - 3H 8D AH TH
  - 9D KH QH 5C
tempting:
  - QS 3S
  - TS 7S 2C JS
  - TC JC QC 2D
  - 8C 7H 9C 5S
  - QH 3C 9H KH
  - AD 5D 3D 9D
  - 4H 2H 4D JH
  - KD 5H 6D 8D
  - QD 6H 7D JD
  - AH 8H 3H 5C
  - TD TH 9S 7C
moral: >
  The ♠J was turned up, so Player 4 has it, and has just played another spade. The ♠9 is sure to win, and
  the ♠Q is kept to capture the jack.
