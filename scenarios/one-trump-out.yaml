format: 1
title: One trump is out
about: You have the lead, and may not get it again. Count the trumps.
tips: [remember-trumps, remember-high-cards]
difficulty: hard
dealer: 2
turn_up: 3D
you: 1
hands:
  1: AKQ954.54.J.AT75
  2: T2.AQ8.QT73.QJ82
  3: J7.JT32.AK942.K3
  4: 863.K976.865.964
played:
  - AD 5D JD 3D
  - KD 6D 4H 7D
  - 2D 8D 5H TD
  - QD 4D 3S 4S
  - QC 3C 4C AC
  - AS 2S 7S 6S
  - KS TS JS 8S
goal: 10
solution:
  - QS QH 2H 6C
  - 9S 2C 3H 9C
  - 5S 8H TH 6H
  - 5C 8C KC 7H
  - JH 9H 7C AH
  - JC 9D KH TC
tempting:
  - 7C 2C KC 6C
  - 2H 6H 5S 8H
  - QH 3H 7H 5C
  - JC 9D 9C TC
  - JH KH 9S AH
  - 8C TH 9H QS
moral: >
  Your spades are the last three. At worst one of them costs an opponent the last trump; after a club
  you may never get to play them.
