format: 1
title: On lead after a ruff
about: You have ruffed the first trick, and now have a choice of two long suits.
tips: [lead-strong-suit]
difficulty: easy
dealer: 4
turn_up: KC
you: 2
hands:
  1: 62.AKQ763.A752.7
  2: KQJ98.-.KT93.QT32
  3: AT73.82.QJ4.AJ98
  4: 54.JT954.86.K654
played:
  - AH 2C 2H 4H
goal: 8
solution:
  - KS AS 4S 2S
  - 8H 9H QH 3C
  - QC AC 4C 7C
  - 3S 5S 6S 8S
  - QS 7S 6D 3H
  - TC 8C 5C 2D
  - JS TS 8D 5D
  - 9S 9C 5H 6H
  - QD TH AD 3D
  - KH 9D 4D JH
  - 7D KD JD 6C
  - KC 7H TD JC
tempting:
  - 9D 4D 6D AD
  - 6S JS AS 4S
  - 3S 5S 2S 8S
  - 3C 8C KC 7C
  - 4C 2D QC AC
  - 7S 8D 5D 9S
  - TC JC 5C 7D
  - 9C 6C 3H 3D
  - 8H 5H QH TD
  - KH QS TS 9H
  - 7H KD JD TH
  - JH 6H KS QD
moral: >
  The spades are longer, and their high cards are in sequence. Once the ♠A is driven out, the rest are
  masters.
