format: 1
title: Your last trump has gone
about: You have the lead, two suits, and no more trumps.
tips: [lead-strong-suit]
difficulty: medium
dealer: 2
turn_up: 5C
you: 1
hands:
  1: QJ75.KQJ76.3.QJ4
  2: 9843.AT93.AKQ9.5
  3: K.842.JT75.KT972
  4: AT62.5.8642.A863
played:
  - 2C 6C JC 5C
  - 4C 3H KC AC
  - 2D 3D QD 5D
  - AD 7D 6D QC
goal: 8
solution:
  - KH AH 2H 5H
  - KD TD 4D 5S
  - TH 4H 3C 6H
  - 2S 7S 3S KS
  - TC 8C 7H 4S
  - JD 8D JH 9D
  - 8H 6S QH 9H
  - QS 8S 7C TS
  - 9C AS JS 9S
tempting:
  - 7S 3S KS AS
  - 5H JH AH 2H
  - 9D TD 4D 5S
  - 8H 3C 6H 9H
  - 8D 7H KD JD
  - TH 4H 8C QH
  - 2S JS 4S 7C
  - TC 6S QS 8S
  - 9C TS KH 9S
moral: Hearts are both longer and stronger. Lead from the top of the sequence to drive out the ace.
