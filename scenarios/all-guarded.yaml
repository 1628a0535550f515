format: 1
title: Winners everywhere
about: Clubs are your only long plain suit. But look at what could go wrong with your diamonds.
tips: [lead-strong-suit, lead-trumps]
difficulty: hard
dealer: 3
turn_up: 2H
you: 4
hands:
  1: AJ42.J54.JT7.K75
  2: KQ9.A3.83.QJ9842
  3: T863.T872.96542.-
  4: 75.KQ96.AKQ.AT63
goal: 10
solution:
  - 6H 4H AH 2H
  - 3H 7H QH 5H
  - KH JH 3D 8H
  - AD 7D 8D 2D
  - 3C 5C JC 3S
  - KS 6S 5S AS
  - JD 2C 4D QD
  - 6C KC 4C 8S
  - TD 8C 5D KD
  - AC 7C 9C TS
  - 7S 2S QS TH
  - 9D 9H 4S 9S
  - TC JS QC 6D
moral: >
  With four good trumps and plenty of plain winners, the danger is a ruff. Leading trumps first guards
  against it.
