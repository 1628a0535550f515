format: 1
title: The second round
about: Diamonds are led again. What happened the first time?
tips: [second-hand-low, remember-high-cards]
difficulty: medium
dealer: 3
turn_up: 5H
you: 4
hands:
  1: AQ73.AQJ3.JT52.9
  2: K82.T86.Q4.QJT72
  3: J964.754.A96.865
  4: T5.K92.K873.AK43
played:
  - AC 9C 2C 5C
  - KC 3H 7C 6C
  - 3S 2S JS 5S
  - 8C 3C JH TC
  - AS 8S 4S TS
  - 7S KS 6S 4C
  - QD AD 3D 2D
  - 9D
goal: 6
solution:
  - KD 5D 4D
  - 8D TD 6H 6D
  - QC 9S 7D QH
  - QS JC 7H 9H
  - 2H AH 8H 4H
  - JD TH 5H KH
tempting:
  - 7D 5D 4D
  - 6D KD TD JC
  - 8D JD TH 9S
  - 8H 4H KH AH
  - QS QC 7H 9H
  - 2H QH 6H 5H
moral: >
  The ♦A has gone, so the ♦K is the master. A master that waits for a third round is likely to be
  ruffed.
