format: 1
title: They lead trumps again
about: The opponents are drawing trumps, and you play second.
source: After Cavendish, The Laws and Principles of Whist, 18th edition (1889), Hand XXI, with the ♥K and ♥10 exchanged
tips: [second-hand-low, remember-high-cards]
difficulty: medium
dealer: 4
turn_up: QS
you: 3
hands:
  1: 6.962.A87.KQJT98
  2: A732.754.J9532.A
  3: K54.AKQ8.QT6.532
  4: QJT98.JT3.K4.764
played:
  - TC AC 2C 6C
  - 3D 6D KD AD
  - JC 2S 3C 4C
  - AS 4S JS 6S
  - 7S
goal: 7
solution:
  - KS 8S 2H
  - 5S 9S 6H 3S
  - 4D 7D 9D TD
  - AH 3H 9H 4H
  - QD TS 8D 2D
  - JH 8C 5H QH
  - KH TH 9C 7H
  - 5C 7C QC 5D
  - KC JD 8H QS
moral: >
  The ♠A has gone, so the ♠K is the master. Take it now, and you have the lead for your own good
  cards.
