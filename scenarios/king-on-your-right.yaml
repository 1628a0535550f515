format: 1
title: A king on your right
about: You play second, and the card led is a big one.
tips: [second-hand-low]
difficulty: easy
dealer: 4
turn_up: AS
you: 3
hands:
  1: Q96.AK53.9843.84
  2: K7.Q87.AQT5.KQJ3
  3: J85432.4.K2.A972
  4: AT.JT962.J76.T65
played:
  - 3H 7H 4H 2H
  - QH 3S 9H 5H
  - 5S TS QS KS
  - KC
goal: 8
solution:
  - AC 5C 4C
  - 2S AS 6S 7S
  - TC 8C 3C 2C
  - 6C 9S JC 7C
  - AH 8H 9C 6H
  - KH 5D 2D TH
  - 3D AD KD 6D
  - QD 4S 7D 4D
  - JS JD 8D TD
  - 8S JH 9D QC
tempting:
  - 2C 5C 4C
  - 7S 2S AS 6S
  - TC 8C 3C AC
  - 2D 6D 8D TD
  - AD KD 7D 3D
  - QC 7C 6C 9S
  - AH 8H 9C 6H
  - KH 5D 4S TH
  - JS JD 4D JC
  - 8S JH 9D QD
moral: >
  Second hand saves its high cards so that they can capture something. The ♣K is just what the ♣A was
  saved for.
