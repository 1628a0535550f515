format: 1
title: Two trumps left
about: Partner leads a trump, and you hold the best and the third best.
tips: [third-hand-high]
difficulty: medium
dealer: 4
turn_up: KH
you: 1
hands:
  1: A84.AQ.AQT986.93
  2: KJ.5432.K754.KQT
  3: T732.JT987.J3.A8
  4: Q965.K6.2.J76542
played:
  - AD 4D 3D 2D
  - 9C QC AC 2C
  - 7H 6H
goal: 11
solution:
  - QH 2H
  - AH 3H 8H KH
  - 3C TC 8C 4C
  - 4H 9H 5S 4S
  - JH 5C 6D 5H
  - JD 6S 8D KD
  - KC TH 6C 8S
  - 2S 9S AS JS
  - QD 5D 3S QS
  - TD 7D 7S 7C
  - 9D KS TS JC
tempting:
  - AH 2H
  - QH 3H 8H KH
  - 5S 4S KS 2S
  - TC 8C 4C 3C
  - 4H 9H 5C 6D
  - JH 6S 8S 5H
  - JD 6C 8D KD
  - KC TH 7C 9D
  - 3S 9S AS JS
  - QD 5D 7S JC
  - TD 7D TS QS
moral: >
  The ♥Q is a finesse. It loses only if the last player has the king, and the ♥A still wins a trick
  afterwards.
