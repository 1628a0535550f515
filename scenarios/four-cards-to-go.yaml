format: 1
title: Four cards to go
about: Partner's spade has been ruffed. Your ace of trumps could win the trick.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Hand XXV
tips: [ruff]
difficulty: hard
dealer: 4
turn_up: 7H
you: 3
hands:
  1: KJ987.K96.QJ94.7
  2: 654.QT3.AT8.AQJ2
  3: Q2.A82.K632.9854
  4: AT3.J754.75.KT63
played:
  - 8S 4S QS AS
  - 3C 7C JC 4C
  - AC 5C 6C 6H
  - JS 5S 2S 3S
  - KS 6S 8C TS
  - 4D 8D KD 5D
  - 9C TC 9H 2C
  - QD AD 2D 7D
  - 3H 2H JH KH
  - 9S TH
goal: 8
solution:
  - 3D KC
  - TD 6D 4H 9D
  - 5H 7S QH AH
  - 8H 7H JD QC
tempting:
  - AH KC
  - 3D 4H 9D TD
  - 7H 7S QH 8H
  - QC 6D 5H JD
moral: >
  Throwing a diamond keeps the ♥A and ♥8 together, behind the opponent with the trumps, and both of
  them win.
