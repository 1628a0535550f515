format: 1
title: Two picture cards
about: Partner leads a small diamond, and you play third.
tips: [third-hand-high]
difficulty: easy
dealer: 1
turn_up: 8C
you: 4
hands:
  1: A.AKQJ.97.AQ8765
  2: QT7.T92.AT43.KT4
  3: 8642.874.J86.J93
  4: KJ953.653.KQ52.2
played:
  - 3D 6D
goal: 3
solution:
  - QD 7D
  - 2D 9D AD 8D
  - TD JD KD 5C
  - 6C 4C JC 2C
  - 2S 3S AS 7S
  - AC TC 3C 3H
  - 7C KC 9C 5H
  - QS 4S 5S 8C
  - AH 2H 4H 6H
  - KH 9H 7H 5D
  - QH TH 8H 9S
  - JH TS 6S JS
  - QC 4D 8S KS
tempting:
  - 5D 7D
  - AS 7S 2S 3S
  - 5C 4C JC 2C
  - 9C 5S AC TC
  - QC KC 3C 3H
  - TH 4H 5H JH
  - AH 2H 7H 6H
  - KH 9H 8H 2D
  - QH 4D 4S 9S
  - 9D AD 8D QD
  - TD JD KD 6C
  - 8C TS 6S JS
  - 7C QS 8S KS
moral: >
  The ♦K and ♦Q are equal, and only the ace beats them. Saving both gives away a trick that one could
  take.
