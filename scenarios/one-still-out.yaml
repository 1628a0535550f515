format: 1
title: Your king has won
about: Your king of trumps took the last trick. Does that make the queen a winner?
tips: [remember-high-cards]
difficulty: hard
dealer: 3
turn_up: AS
you: 1
hands:
  1: KQ652.52.AT5.985
  2: T.AT43.K876.AQT6
  3: A98.K986.QJ93.73
  4: J743.QJ7.42.KJ42
played:
  - 2C 5C 6C 7C
  - 3C 4C 8C TC
  - AC 8S JC 9C
  - 6H 7H 2H 3H
  - 4D 5D KD 3D
  - AH 8H JH 5H
  - 6D 9D 2D TD
  - KS TS 9S 3S
goal: 8
solution:
  - 2S 4H AS 4S
  - KH QH AD TH
  - QD 7S QS 7D
  - 6S 8D 9H JS
  - KC 5S QC JD
tempting:
  - QS 4H AS 4S
  - KH QH AD TH
  - QD 7S 2S 7D
  - JS 5S 8D 9H
  - KC 6S QC JD
moral: >
  The ♠A was turned up, and partner still holds it. Lead a small trump to it, so that the ace and
  queen win separate tricks.
