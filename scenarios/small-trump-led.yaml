format: 1
title: A small trump led
about: Your right-hand opponent starts with a small trump, and you hold the king.
tips: [second-hand-low]
difficulty: easy
dealer: 4
turn_up: 3S
you: 2
hands:
  1: AJT96.-.J2.QJT752
  2: K84.K53.K9853.K6
  3: Q2.AT92.Q64.A943
  4: 753.QJ8764.AT7.8
played:
  - 6S
goal: 4
solution:
  - 4S QS 3S
  - 2S 5S AS 8S
  - QC KC AC 8C
  - 3C 7S 2C 6C
  - QH 9S KH 2H
  - JC KS 4C 4H
  - 3D 4D AD JD
  - TD 2D KD 6D
  - 9D QD 7D 5C
  - AH 6H 7C 3H
  - 9H JH TS 5H
  - TC 5D 9C 7H
  - JS 8D TH 8H
tempting:
  - KS 2S 3S
  - 3D 4D AD 2D
  - TD JD KD 6D
  - 9D QD 7D 2C
  - QS 5S 9S 4S
  - 2H 4H TS 3H
  - QC KC AC 8C
  - 9H JH JS 5H
  - AS 8S 3C 7S
  - JC 6C 4C 6H
  - TC KH 9C 7H
  - 7C 5D TH 8H
  - 5C 8D AH QH
moral: >
  The ♠K is worth more when it sits behind the leader's high trumps. Put up at once, it may only feed
  the ace.
