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
  2: KQJ84.-.K943.QT32
  3: AT73.82.QJT.AJ98
  4: 95.JT954.86.K654
played:
  - AH 2C 2H 4H
goal: 7
solution:
  - KS AS 5S 2S
  - QD 6D 2D KD
  - QC AC 4C 7C
  - 8C 5C 6S TC
  - QS 3S 9S 3H
  - JS 7S 8D 5D
  - 4S TS 6C 6H
  - JH QH 3C 8H
  - 8S 9C KC 7D
  - 5H 7H 3D TD
  - AD 4D JD 9H
  - KH 9D JC TH
tempting:
  - 9D TD 6D 2D
  - QD 8D AD 3D
  - 2S JS AS 5S
  - JD 9S 5D KD
  - KS 3S 5H 6S
  - QS 7S 9H 7C
  - KH 3C 8H TH
  - 4D TS 4C 7D
  - JH QH QC AC
  - JC KC 3H TC
  - 6C 6H 4S 8C
  - 9C 5C 7H 8S
moral: >
  The spades are longer, and their high cards are in sequence. Once the ♠A is driven out, the rest are
  masters.
