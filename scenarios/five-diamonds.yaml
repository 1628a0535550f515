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
  - 9S 2S 4S TS
  - 3S KS 6S 5S
  - AS QS 3D 8S
  - TD 3H 4D JS
  - 7H JH 5H 4H
  - 9D 4C 8D 9H
  - 2H 6C QH AH
  - TH 8H QC KH
tempting:
  - 8D KD
  - AD 6D JD 2D
  - 5C 2C JC 7C
  - AC 8C 3C 9C
  - KC TC 6H 7S
  - AS 2S 4S 3S
  - TD 4C 3D 8S
  - 7H 2H 3H QH
  - 5S TS KS 6S
  - 9S QS 4D JS
  - QC 4H 9H 8H
  - 6C KH TH 9D
  - 5H QD AH JH
moral: The ♦Q either wins or costs them a higher card. The ♦8 would let the last player in cheaply.
