format: 1
title: Throw the lead
about: Your trump cannot win, but it can still be of use. All four hands are open.
source: >
  Cavendish, The Laws and Principles of Whist, 18th edition (1889), Playing to the Board, Case II
tips: [remember-trumps]
difficulty: hard
trump: hearts
leader: 1
you: 1
hands:
  1: Q8.2.-.-
  2: 7.7.T.-
  3: 9.-.J7.-
  4: JT3.-.-.-
open: yes
goal: 2
solution:
  - QS 7S 9S 3S
  - 2H 7H 7D TS
  - TD JD JS 8S
tempting:
  - 2H 7H 9S 3S
  - 7S 7D TS QS
  - 8S TD JD JS
moral: >
  Take the ♠Q first, which removes Player 2's last spade. Then give Player 2 the trump trick: a
  diamond must come back to partner.
