format: 1
title: Three top trumps
about: An opponent has begun to ruff, and you have the means to stop it.
tips: [remember-trumps, lead-trumps]
difficulty: medium
dealer: 2
turn_up: KH
you: 2
hands:
  1: Q8.T763.AQJ9.J65
  2: 9762.AKQ54.-.AK93
  3: 3.J2.KT87632.Q87
  4: AKJT54.98.54.T42
played:
  - 2D 4D 9D 4H
  - 3C 8C TC JC
  - QS 2S 3S KS
  - AS 8S 6S 2H
  - QC 2C 6C KC
goal: 10
solution:
  - AH JH 8H 3H
  - KH 7C 9H 6H
  - QH 3D 4C 7H
  - AC 6D 5D 5C
  - 9S 7D 4S TH
  - AD 5H 8D 5S
  - 7S TD TS JD
  - JS QD 9C KD
tempting:
  - 9S JH 4S 5C
  - 3D 5D JD 5H
  - AH 7C 8H 3H
  - AC 6D 4C 6H
  - 7H QH 7D 9H
  - KH 8D 5S TH
  - 9C TD TS QD
  - 7S KD JS AD
moral: >
  Player 3 ruffed spades at trick 4. Your top trumps draw the opponents' trumps before another ruff
  can happen.
