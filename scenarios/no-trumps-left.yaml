format: 1
title: Your last trump has gone
about: You have the lead, two suits, and no more trumps.
tips: [lead-strong-suit]
difficulty: medium
dealer: 2
turn_up: 5C
you: 1
hands:
  1: QJ75.KQJ76.3.QJ4
  2: AK32.983.AKQ84.5
  3: 84.A54.75.KT8732
  4: T96.T2.JT962.A96
played:
  - 2C 6C JC 5C
  - 4C 3H KC AC
  - 2D 3D QD 5D
  - AD 7D 6D QC
goal: 10
solution:
  - KH 8H 4H 2H
  - QS KS 4S 6S
  - KD 3C 9D 5S
  - AH TH 6H 9H
  - TC 9C 7H 4D
  - 8C 9S 7S 8D
  - 5H TS JH 2S
  - QH 3S 8S TD
  - JS AS 7C JD
tempting:
  - 7S KS 4S 9S
  - 4D 3C 9D 5S
  - TC 9C JH 8H
  - 4H 2H QH 9H
  - QS AS 8S TS
  - KD 7C TD JS
  - 5H TH KH 2S
  - 7H 3S AH JD
  - 8C 6S 6H 8D
moral: Hearts are both longer and stronger. Lead from the top of the sequence to drive out the ace.
