format: 1
title: To overruff or not
about: The trick has been ruffed, and you hold a higher trump. All four hands are open.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Coups
tips: [ruff]
difficulty: hard
trump: spades
leader: 1
you: 4
hands:
  1: 3.87.-.-
  2: -.T.94.-
  3: 98.-.-.J
  4: K6.-.A.-
played:
  - 7H TH 8S
open: yes
goal: 2
solution:
  - AD
  - JC 6S 8H 4D
  - KS 3S 9D 9S
tempting:
  - KS
  - AD 3S 4D JC
  - 8H 9D 9S 6S
moral: Throw the ♦A. Player 3 must then lead, and your ♠K and ♠6 take the last two tricks.
