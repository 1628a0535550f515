format: 1
title: A king on your right
about: You play second, and the card led is a big one.
tips: [second-hand-low]
difficulty: easy
dealer: 4
turn_up: AS
you: 3
hands:
  1: Q72.K653.JT72.95
  2: K4.Q87.Q854.KQJ6
  3: J98653.4.K6.A742
  4: AT.AJT92.A93.T83
played:
  - 3H 7H 4H 2H
  - QH 3S 9H 5H
  - 5S TS QS KS
  - KC
goal: 8
solution:
  - AC 3C 5C
  - 2C 8C 9C JC
  - 4S 6S AS 2S
  - TH KH 8H 4C
  - JD 4D 6D 3D
  - 2D 5D KD AD
  - 9D 7D QD 8S
  - 7C TC 7S 6C
  - TD 8D 9S JH
  - JS AH 6H QC
tempting:
  - 2C 3C 5C
  - 4S 6S AS 2S
  - TH KH 8H 4C
  - 9C 6C 7C TC
  - AH 6H JC 8S
  - JS 8C 7S 4D
  - AC JH 2D QC
  - 9S 3D 7D 5D
  - 6D 9D TD QD
  - 8D KD AD JD
moral: >
  Second hand saves its high cards so that they can capture something. The ♣K is just what the ♣A was
  saved for.
