format: 1
title: Partner's first lead
about: Partner opens a suit in which you are long too.
tips: [third-hand-high]
difficulty: easy
dealer: 4
turn_up: TS
you: 3
hands:
  1: AK97.J82.T965.92
  2: Q62.53.J7.AKQJ64
  3: 54.KQ4.Q8432.T87
  4: JT83.AT976.AK.53
played:
  - 5D 7D
goal: 6
solution:
  - QD KD
  - AD 6D JD 2D
  - 5C 2C JC 7C
  - AC 8C 3C 9C
  - KC TC 6H 7S
  - 9S 6S 4S TS
  - 3S KS QS 5S
  - 2H 3H QH AH
  - 7H JH 5H 4H
  - AS 2S 3D 8S
  - TD 4C 4D JS
  - TH 8H 6C KH
  - 8D 9H 9D QC
tempting:
  - 8D KD
  - AD 6D JD 2D
  - 5C 2C JC 7C
  - AC 8C 3C 9C
  - KC TC 6H 7S
  - AS 2S 4S 3S
  - TD 6S 3D 9H
  - 3H QH AH 2H
  - TH 8H 5H KH
  - 5S 8S KS QS
  - 9D 4C 4D TS
  - JS 9S 6C 4H
  - 7H JH QC QD
moral: The ♦Q either wins or costs them a higher card. The ♦8 would let the last player in cheaply.
