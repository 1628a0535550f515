format: 1
title: Three top trumps
about: An opponent has begun to ruff, and you have the means to stop it.
tips: [remember-trumps, lead-trumps]
difficulty: medium
dealer: 2
turn_up: KH
you: 2
hands:
  1: Q8.T763.AQJ9.AJ6
  2: 9762.AKQ54.-.K753
  3: 3.J2.KT87632.Q98
  4: AKJT54.98.54.T42
played:
  - 2D 4D 9D 4H
  - 3C 8C TC JC
  - QS 2S 3S KS
  - AS 8S 6S 2H
  - QC 2C 6C KC
goal: 9
solution:
  - AH JH 8H 3H
  - 9S 9C 4S JD
  - 7S 3D 5S QD
  - 7C 6D 4C AC
  - 6H QH 7D 9H
  - KH 8D 5D 7H
  - 5C TD TS TH
  - AD 5H KD JS
tempting:
  - 9S 9C 4S 3H
  - AC 5C 3D 4C
  - JD 7S KD 5D
  - TD 8H QD 7C
  - 9H 6H QH JH
  - AH 6D 5S 7H
  - KH 7D TS TH
  - 5H 8D JS AD
moral: >
  Player 3 ruffed spades at trick 4. Your top trumps draw the opponents' trumps before another ruff
  can happen.
