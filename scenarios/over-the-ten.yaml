format: 1
title: Over the ten
about: Your side needs both of your clubs to win tricks.
tips: [third-hand-high, remember-high-cards]
difficulty: hard
dealer: 3
turn_up: 6D
you: 4
hands:
  1: K873.KQJT98.J.85
  2: T2.A54.QT9.A7432
  3: A9.632.76432.QT9
  4: QJ654.7.AK85.KJ6
played:
  - QS 3S 2S AS
  - 2D KD JD 9D
  - 7H 8H AH 2H
  - 4H 3H 5D 9H
  - 4S KS TS 9S
  - 8S TD 6H 5S
  - 5H 3D 8D TH
  - 6C 5C AC 9C
  - 2C TC
goal: 10
solution:
  - JC 8C
  - KC 7S 3C QC
  - JS JH QD 4D
  - 7C 6D AD QH
  - 6S KH 4C 7D
tempting:
  - KC 8C
  - 6S 7S QD QC
  - 7C 4D JC JH
  - 7D AD QH 3C
  - JS KH 4C 6D
moral: >
  Second hand's ♣10 suggests the queen as well. Then the ♣J is enough now, and the ♣K is kept for the
  queen.
