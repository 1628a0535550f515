format: 1
title: In with a ruff
about: Partner has led one suit, and has not had the lead since. You need all the last four tricks.
tips: [partners-suit]
difficulty: medium
dealer: 4
turn_up: 3D
you: 1
hands:
  1: K32.K5.QJ9654.65
  2: 986.AT9743.2.QT2
  3: QJ754.862.K.A843
  4: AT.QJ.AT873.KJ97
played:
  - QD 2D KD AD
  - 3D 4D 6S 2H
  - JD 8S 6H 7D
  - 5D 9S 8H 8D
  - TD 6D 2C 3C
  - 7C 5C QC AC
  - QS AS 2S TC
  - KC 6C 3H 4C
  - JC 9D 4H 8C
goal: 8
solution:
  - KS 7H 4S TS
  - 3S 9H 5S JH
  - JS QH 5H TH
  - 7S 9C KH AH
tempting:
  - 3S 7H JS TS
  - 7S JH KS 9H
  - 5H AH 4S QH
  - TH 5S 9C KH
moral: >
  Partner's ♠Q promised the jack. Lead the ♠K and then the ♠3, and partner is in to cash the rest. The
  other way round, your king blocks the suit.
