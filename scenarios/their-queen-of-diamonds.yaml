format: 3
title: Their queen of diamonds
about: There are no trumps. Player 2 has run the clubs, and now tries a diamond.
tips: [discard-low]
difficulty: hard
dealer: 1
trump: none
you: 1
hands:
  1: QT965.653.A5.J96
  2: K.Q94.KJ87.KT732
  3: J4.KT82.9642.Q54
  4: A8732.AJ7.QT3.A8
played:
  - 2C 5C AC 6C
  - 8C 9C KC 4C
  - TC QC 2S JC
  - 2H 7H 3H 4H
  - 3S 5S KS 4S
  - 7C 2D JH 5H
  - 3C 4D 3D 6H
  - 7D 6D QD
goal: 4
solution:
  - 5D
  - TD AD 8D 9D
  - 6S 9H JS AS
  - AH 9S QH 8H
  - 7S TS JD TH
  - QS KD KH 8S
tempting:
  - AD
  - 6S 9H JS AS
  - TD 5D JD 9D
  - 8D 8H 7S 9S
  - KD TH 8S TS
  - QH KH AH QS
moral: >
  Hold up the ♦A, your only stopper. If you win the next round instead, Player 4 may have no diamond left to
  lead to partner's long ones.
