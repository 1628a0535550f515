format: 1
title: Five hearts to go
about: Hearts are your long suit, and you still have five of them.
tips: [remember-trumps]
difficulty: easy
dealer: 3
turn_up: 6C
you: 4
hands:
  1: KJ985.J.653.K874
  2: 2.A732.AQT84.JT5
  3: QT764.6.72.AQ963
  4: A3.KQT9854.KJ9.2
played:
  - KH JH 2H 6H
  - QH 4C 3H 2D
  - 5S 2S QS AS
goal: 4
solution:
  - 3S JS 5C 4S
  - AD 7D 9D 3D
  - 4D 3C JD 5D
  - AC 2C 7C TC
  - 9C 4H KC JC
  - 8C 7H 6C 5H
  - KS 8D 6S 8H
  - 6D TD QC KD
  - TS 9H 8S QD
  - 7S TH 9S AH
tempting:
  - 4H 3D 7H 3C
  - 6C 2C KC 5C
  - 7C TC QC 3S
  - AC 5H 8C JC
  - 4S 8H JS 4D
  - KS 8D 6S 9D
  - 5D AD 7D JD
  - AH 9C 9H 6D
  - TS TH 8S TD
  - 7S KD 9S QD
moral: >
  Player 1 ruffed the second heart, and can do so again. Lead your last spade, and you may get a ruff
  yourself.
