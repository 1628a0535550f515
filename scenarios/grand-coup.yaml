format: 1
title: One trump too many
about: Partner has won this trick with a ruff, and you play last. All four hands are open.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Coups
tips: [partners-trick]
difficulty: hard
trump: clubs
leader: 1
you: 4
hands:
  1: 86.-.T9.-
  2: Q.53.-.6
  3: -.-.53.T7
  4: -.J.-.J95
played:
  - TD 6C 3D
open: yes
goal: 4
solution:
  - 5C
  - QS 5D JH 6S
  - 5H 7C 9C 8S
  - JC 9D 3H TC
tempting:
  - JH
  - QS 5D 5C 6S
  - JC 8S 3H 7C
  - 9C 9D 5H TC
moral: >
  This is the grand coup. Throw the ♣5 under partner's trump, and partner can keep the lead until your
  two trumps sit over Player 3's.
