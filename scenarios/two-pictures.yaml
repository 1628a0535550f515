format: 1
title: Two picture cards
about: Partner leads a small diamond, and you play third.
tips: [third-hand-high]
difficulty: easy
dealer: 1
turn_up: 8C
you: 4
hands:
  1: A.AKQJ.97.Q87653
  2: QJ7.T92.AT43.KT4
  3: 8642.874.J86.AJ9
  4: KT953.653.KQ52.2
played:
  - 3D 6D
goal: 3
solution:
  - QD 7D
  - 2D 9D AD 8D
  - QS 2S 3S AS
  - 3C 4C JC 2C
  - 4S 9S 5C 7S
  - 6C TC AC 5S
  - 4H 3H JH 2H
  - 7C KC 9C 5H
  - 4D JD 5D QH
  - 6S TS 8C JS
  - AH 9H 7H 6H
  - KH TH 8H KD
  - QC TD 8S KS
tempting:
  - 5D 7D
  - 3C 4C JC 2C
  - 4H 3H JH 2H
  - AS 7S 2S 3S
  - 5C TC AC 5H
  - 9C 6H 6C KC
  - AD 8D 2D 9D
  - QS 4S 5S 7C
  - AH 9H 7H 9S
  - KH TH 8H TS
  - QH 4D 6S QD
  - QC TD 8S KD
  - 8C JS JD KS
moral: >
  The ♦K and ♦Q are equal, and only the ace beats them. Saving both gives away a trick that one could
  take.
