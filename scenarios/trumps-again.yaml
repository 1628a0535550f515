format: 1
title: They lead trumps again
about: The opponents are drawing trumps, and you play second.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Hand XXI
tips: [second-hand-low, remember-high-cards]
difficulty: medium
dealer: 4
turn_up: QS
you: 3
hands:
  1: 6.962.A87.KQJT98
  2: A732.754.J9532.A
  3: K54.AQT8.QT6.532
  4: QJT98.KJ3.K4.764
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
  - QD 7C 8D 2D
  - 5C TS 8C 4H
  - 3H 9H 5H 8H
  - KC 7H TH QS
  - JH 9C 5D QH
  - AH KH QC JD
tempting:
  - 5S 8S 2H
  - 7C 8C 3S 5C
  - 2D QD 4D 7D
  - TD 9S 8D 5D
  - 3H 6H 7H 8H
  - KS TS 9H 4H
  - AH JH 9C 5H
  - QH KH QC 9D
  - QS KC JD TH
moral: >
  The ♠A has gone, so the ♠K is the master. Take it now, and you have the lead for your own good
  cards.
