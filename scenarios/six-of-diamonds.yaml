format: 1
title: The six of diamonds
about: The trumps have all gone, and you need two more tricks. This is the second round of diamonds.
tips: [third-hand-high, remember-high-cards]
difficulty: hard
dealer: 3
turn_up: AH
you: 1
hands:
  1: 764.765.AJ2.9732
  2: AKQJT9.KJ.K4.Q65
  3: 5.A9842.98765.A4
  4: 832.QT3.QT3.KJT8
played:
  - 8C 2C QC AC
  - 2H 3H 5H JH
  - 6C 4C TC 3C
  - KC 7C 5C 4H
  - AH TH 6H KH
  - 9H QH 7H 4D
  - 3D 2D KD 5D
  - AS 5S 2S 4S
  - KS 8H 3S 6S
  - 6D TD
score: 2-3
goal: 6
solution:
  - JD 9S
  - AD TS 7D QD
  - 7S JS 8D 8S
  - QS 9D JC 9C
tempting:
  - AD 9S
  - JD TS 7D QD
  - JC 9C JS 8D
  - 8S 7S QS 9D
moral: >
  At trick 7 Player 2 played the ♦K as third hand. With the queen too, the lower of equals would have been
  the card. So the ♦J will probably win, and the ♦A after it.
