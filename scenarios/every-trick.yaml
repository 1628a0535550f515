format: 1
title: Every trick is needed
about: All four hands are open, and a small club is led through you.
source: >
  Cavendish, The Laws and Principles of Whist, 18th edition (1889), Playing to the Board, Case I
tips: [second-hand-low]
difficulty: medium
trump: spades
leader: 1
you: 2
hands:
  1: -.-.-.9432
  2: -.-.-.AQJ5
  3: 8.-.-.K87
  4: 97.-.9.6
played:
  - 2C
open: yes
goal: 4
solution:
  - AC 7C 6C
  - QC KC 7S 3C
  - 9S 4C 5C 8S
  - 9D 9C JC 8C
tempting:
  - JC KC 6C
  - 7C 7S 3C 5C
  - 9S 4C QC 8S
  - 9D 9C AC 8C
moral: Only the ♣A keeps the lead from the king on your left. Partner can then ruff the next club.
