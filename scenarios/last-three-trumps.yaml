format: 1
title: Your last three trumps
about: You hold the master trump and some diamonds that could win, if only they are not ruffed.
tips: [second-hand-low]
difficulty: hard
dealer: 1
turn_up: 9C
you: 2
hands:
  1: J9542.-.A85.97653
  2: A.Q7.KQJ976.AJ42
  3: T8.AT986532.32.8
  4: KQ763.KJ4.T4.KQT
played:
  - KD 2D 4D AD
  - 3C 2C 8C TC
  - TD 5D 6D 3D
  - KS 2S AS 8S
  - QD TS 3S 8D
  - QH AH 4H 4S
  - 2H JH 5C 7H
  - 6C
goal: 10
solution:
  - 4C 3H QC
  - KH 7C JC 5H
  - AC 6H KC 9C
  - JD 8H 6S 5S
  - 9D 9H 7S 9S
  - 7D TH QS JS
tempting:
  - AC 3H QC
  - 4C 5H KC 7C
  - KH 5S 7D 6H
  - QS 9S 9D 8H
  - 6S JS JC 9H
  - JD TH 7S 9C
moral: Playing low keeps the ♣A and ♣J over the leader, and lets partner try for this trick.
