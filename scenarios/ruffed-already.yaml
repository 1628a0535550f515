format: 1
title: What became of partner's ace?
about: Partner opened clubs, and you have three of them to lead back.
tips: [partners-suit, remember-trumps]
difficulty: medium
dealer: 3
turn_up: 4D
you: 2
hands:
  1: QT3.KQT4.A3.JT54
  2: AJ4.3.KT652.8632
  3: K862.J987.QJ974.-
  4: 975.A652.8.AKQ97
played:
  - AC 4C 2C 4D
  - 2S 5S QS AS
goal: 7
solution:
  - 2D 7D 8D AD
  - JC 3C 6S QC
  - 2H QH 3H 7H
  - 5C 6C 8S 7C
  - 9S 3S JS KS
  - 8H AH 4H 4S
  - KC TC 8C 9H
  - 5H TH 5D JH
  - TD JD 6H 3D
  - QD 7S TS KD
  - 6D 9D 9C KH
tempting:
  - 6C 7D 7C 5C
  - KS 7S 3S 4S
  - 8S 9S TS JS
  - 2D 9D 8D 3D
  - 7H 2H QH 3H
  - TC 3C JD 9C
  - 8H AH 4H 8C
  - 5H TH 5D 9H
  - 6D QD 6H AD
  - JC TD JH QC
  - KD 6S KC KH
moral: >
  Player 3 ruffed the first club, and will ruff the next. With five trumps, draw theirs before going
  back to the suit.
