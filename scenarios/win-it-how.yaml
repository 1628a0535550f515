format: 1
title: Which club wins?
about: >
  Either club takes this trick. Think about who should lead the last two. All four hands are open.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Coups
tips: [win-cheaply]
difficulty: hard
trump: hearts
leader: 1
you: 4
hands:
  1: -.-.-.JT87
  2: -.-.-.K532
  3: -.T8.-.96
  4: -.Q9.-.AQ
played:
  - 7C 2C 6C
open: yes
goal: 4
solution:
  - AC
  - QC 8C KC 9C
  - 5C 8H 9H TC
  - QH JC 3C TH
tempting:
  - QC
  - QH 8C 3C 8H
  - AC TC 5C 9C
  - 9H JC KC TH
moral: >
  Win with the ♣A and lead the ♣Q, which partner can overtake. Partner then leads through Player 3's
  trumps up to yours.
