format: 1
title: What to throw
about: You cannot follow suit, and none of your cards looks like much.
tips: [remember-high-cards, discard-low]
difficulty: medium
dealer: 2
turn_up: 8D
you: 3
hands:
  1: KQ642.96.Q.Q7432
  2: A9853.KJ2.8762.J
  3: J7.AQT5.AT5.T985
  4: T.8743.KJ943.AK6
played:
  - 5H 3H 9H JH
  - JC 5C KC 2C
  - 3D QD 2D 5D
  - 6H 2H AH 4H
  - JS TS 2S AS
  - 6D TD JD 3C
  - KD 4S 7D AD
  - QH 7H 4C KH
  - 8D
goal: 5
solution:
  - 7S 4D 6S
  - 9S 8C 9D QS
  - AC 7C 3S 9C
  - 6C QC 5S TC
  - KS 8S TH 8H
tempting:
  - TH 4D QS
  - 9S 7S 9D 6S
  - AC 7C 3S 8C
  - 8H QC 5S 9C
  - 6C KS 8S TC
moral: All four higher hearts have gone, so the ♥10 is a winner. The ♠7 never will be.
