format: 1
title: They start on trumps
about: An opponent has ruffed, and now leads a small trump towards your king.
tips: [second-hand-low]
difficulty: medium
dealer: 1
turn_up: 8C
you: 2
hands:
  1: A.AKQJ.97.Q87653
  2: QJ7.T92.AT43.KT4
  3: 8642.874.J86.AJ9
  4: KT953.653.KQ52.2
played:
  - 3D 6D QD 7D
  - 2D 9D AD 8D
  - TD JD KD 3C
  - 5C
goal: 3
solution:
  - 4C JC 2C
  - AC 3H 6C TC
  - 2S 3S AS 7S
  - 7C KC 9C 5H
  - QS 4S 5S 8C
  - AH 2H 4H 6H
  - KH 9H 7H 5D
  - QH TH 8H 9S
  - JH JS 6S TS
  - QC 4D 8S KS
tempting:
  - KC AC 2C
  - 2S 3S AS 7S
  - 6C 4C JC 5S
  - 8S KS 7C JS
  - QC TC 9C 3H
  - AH 2H 4H 5H
  - KH 9H 7H 6H
  - QH TH 8H 5D
  - JH 4D 4S 9S
  - 8C QS 6S TS
moral: >
  The ♣K will not often win now, with the ace still out. Kept back, it has the ♣10 to guard it, and
  partner plays last.
