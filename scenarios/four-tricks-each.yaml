format: 1
title: Four tricks each
about: They have 3 points, so eight tricks would give them the game. Partner leads the second round of clubs.
tips: [third-hand-high]
difficulty: medium
dealer: 3
turn_up: 4S
you: 1
hands:
  1: 82.98753.Q52.AQ2
  2: KJ.KT42.AJ84.543
  3: Q54.A6.KT973.J87
  4: AT9763.QJ.6.KT96
played:
  - AS 2S JS 4S
  - TS 8S KS 5S
  - 4D 3D 6D QD
  - 3H 2H AH JH
  - 6H QH 5H 4H
  - 9S 2D 3C QS
  - 7D 3S 5D 8D
  - 6C 2C 4C 7C
  - 8C 9C
score: 2-3
goal: 6
solution:
  - QC 5C
  - AC TH JC TC
  - 9H KH 9D KC
  - AD TD 6S 7H
  - 7S 8H JD KD
tempting:
  - AC 5C
  - QC TH JC KC
  - TC 7H JD 9D
  - 7S 8H KH TD
  - 6S 9H AD KD
moral: >
  You need two more tricks to save the game, and the ♣A is only one. So finesse the ♣Q. It is a good risk,
  too, for Player 2 could not beat the ♣6 at trick 8.
