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
  2: KJ.8532.K754.KQT
  3: T732.JT974.J3.A4
  4: Q965.K6.2.J87652
played:
  - AD 4D 3D 2D
  - 9C QC AC 2C
  - 7H 6H
goal: 11
solution:
  - QH 2H
  - 3C KC 4C 5C
  - 8H 4H KH AH
  - 6D KD JD 5S
  - TC 9H 6C 4S
  - JH 6S 8S 3H
  - TH 9S 8D 5H
  - 2S QS AS JS
  - QD 5D 3S 7C
  - TD 7D 7S 8C
  - 9D KS TS JC
tempting:
  - AH 2H
  - QH 3H 4H KH
  - 5C 3C KC 4C
  - 5H 9H 5S 4S
  - JH 6S 6D 8H
  - JD 9S 8D KD
  - JS 2S QS AS
  - QD 5D 3S 6C
  - TD 7D 7S 7C
  - 9D TC TS 8C
  - 8S KS TH JC
moral: >
  The ♥Q is a finesse. It loses only if the last player has the king, and the ♥A still wins a trick
  afterwards.
