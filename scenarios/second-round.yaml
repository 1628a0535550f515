format: 1
title: The second round
about: Diamonds are led again. What happened the first time?
tips: [second-hand-low, remember-high-cards]
difficulty: medium
dealer: 3
turn_up: 5H
you: 4
hands:
  1: AQ73.KQJ3.JT52.9
  2: K82.T86.Q4.QJT72
  3: J964.754.A96.865
  4: T5.A92.K873.AK43
played:
  - AC 9C 2C 5C
  - KC 3H 7C 6C
  - 3S 2S JS 5S
  - 8C 3C JH TC
  - AS 8S 4S TS
  - 7S KS 6S 4C
  - QD AD 3D 2D
  - 9D
goal: 7
solution:
  - KD 5D 4D
  - 8D TD 6H 6D
  - QC 4H 2H QH
  - JD TH 9S 7D
  - 8H 5H AH KH
  - 9H QS JC 7H
tempting:
  - 7D 5D 4D
  - 6D 8D TD 6H
  - QC 4H 9H QH
  - JD 8H 9S KD
  - JC 5H AH QS
  - 2H KH TH 7H
moral: >
  The ♦A has gone, so the ♦K is the master. A master that waits for a third round is likely to be
  ruffed.
