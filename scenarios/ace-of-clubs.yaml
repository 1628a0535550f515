format: 1
title: An ace to cash?
about: You have just won a trick. Two rounds of trumps have gone, and you hold the ♣A.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Hand XXXI
tips: [remember-high-cards, remember-trumps]
difficulty: medium
dealer: 4
turn_up: AD
you: 1
hands:
  1: QJ963.Q75.QJ98.A
  2: K7.A92.K764.KQ42
  3: T852.86.T2.J9863
  4: A4.KJT43.A53.T75
played:
  - 6S 7S TS AS
  - TH 5H AH 6H
  - 4D 2D AD 8D
  - 5D JD KD TD
  - 9H 8H 3H QH
goal: 5
solution:
  - QD 6D 2S 3D
  - 9D 7D 5S 4S
  - QS KS 8S 5C
  - 2H 3C JH 7H
  - KH 3S 2C 6C
  - 4H 9S 4C 8C
  - 7C AC QC 9C
  - JS KC JC TC
moral: >
  The ♦A, ♦K, ♦J and ♦10 have all fallen, so your ♦Q and ♦9 are masters. Draw trumps with them, and
  keep the ♣A as a way back in.
