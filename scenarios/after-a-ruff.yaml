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
  2: KQJ83.-.K943.QT32
  3: AT74.82.QJT.AJ98
  4: 95.JT954.86.K654
played:
  - AH 2C 2H 4H
goal: 7
solution:
  - KS AS 5S 2S
  - QD 6D 2D KD
  - QS 4S 9S 6S
  - JS 7S 8D 7C
  - 3H 3C 8H 5H
  - 3D TD 4C 5D
  - 9H QH TC JC
  - 8C 5C 6H QC
  - 4D JD 6C 7D
  - JH KH 9D TS
  - 7H 3S 9C TH
  - AC KC AD 8S
tempting:
  - KD TD 6D AD
  - 7C 3C AC 4C
  - 8C 5C 3H TC
  - KS AS 5S 2S
  - JC 6C 2D QC
  - 3D JD 8D 5D
  - QD KC 7D 4D
  - JH QH 3S 8H
  - KH 8S 4S 5H
  - 6S JS 7S 9S
  - QS TS 9H 6H
  - 9D 9C TH 7H
moral: >
  The spades are longer, and their high cards are in sequence. Once the ♠A is driven out, the rest are
  masters.
