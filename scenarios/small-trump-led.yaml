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
  2: K84.K53.K9853.K8
  3: Q2.AT92.Q64.A964
  4: 753.QJ8764.AT7.3
played:
  - 6S
goal: 5
solution:
  - 4S QS 3S
  - 2S 5S AS 8S
  - 5C 8C AC 3C
  - 9H JH 2D 3H
  - QH 2C 5H 2H
  - 7D JD KD 4D
  - 3D 6D AD 9S
  - JS KS 4C 7S
  - 9D QD TD 7C
  - 9C 4H TC KC
  - 8D 6C 6H TS
  - QC KH TH 7H
  - JC 5D AH 8H
tempting:
  - KS 2S 3S
  - 3D 4D AD 2D
  - 7D JD KD 6D
  - 9D QD TD 2C
  - QS 5S 9S 4S
  - 2H 4H TS 3H
  - QC 8C 4C 3C
  - AS 8S 6C 7S
  - JC KC AC 6H
  - AH 7H 5C 5H
  - 9H JH JS KH
  - TC 5D 9C 8H
  - 7C 8D TH QH
moral: >
  The ♠K is worth more when it sits behind the leader's high trumps. Put up at once, it may only feed
  the ace.
