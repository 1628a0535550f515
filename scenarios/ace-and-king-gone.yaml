format: 1
title: Back to trumps
about: You led trumps at the first trick, and lost it. Now you are in again.
tips: [remember-high-cards]
difficulty: easy
dealer: 4
turn_up: 5S
you: 1
hands:
  1: KQJ7632.5.84.AQ7
  2: A4.AQ963.Q753.82
  3: 8.JT82.KJ62.KJ94
  4: T95.K74.AT9.T653
played:
  - KS AS 8S 5S
  - AH 2H 4H 5H
  - 3H 8H KH 2S
goal: 10
solution:
  - QS 4S TH 9S
  - JS 2C JH TS
  - QC 8C 4C 3C
  - AC 3D 9C 5C
  - 7C 5D JC 6C
  - KC TC 8D 7D
  - KD AD 4D QD
  - TD 3S 6H JD
  - 7S 9H 2D 7H
  - 6S QH 6D 9D
tempting:
  - 6S 4S 2D 9S
  - 7H 4D QH TH
  - 3D 6D AD 8D
  - TC 7C 2C JC
  - KD 9D QC 5D
  - JH 3C AC 6H
  - KC 5C 3S 8C
  - QS 7D JD TS
  - JS 9H 4C 6C
  - 7S QD 9C TD
moral: >
  The ♠K drove out the ♠A, so the ♠Q and ♠J are masters. Led from the top, they draw trumps without
  losing the lead.
