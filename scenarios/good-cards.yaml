format: 1
title: Plenty of choice
about: You have captured a king, and hold high cards in three suits.
tips: [partners-suit]
difficulty: medium
dealer: 1
turn_up: 6C
you: 4
hands:
  1: 52.Q73.J43.J8765
  2: A87.J9864.Q985.Q
  3: KT64.K.T762.AT43
  4: QJ93.AT52.AK.K92
played:
  - 4H KH AH 3H
goal: 6
solution:
  - 2H QH 6H 6S
  - 5C QC AC 2C
  - TS 3S 2S AS
  - 8S KS 9S 5S
  - 4S JS 6C 7S
  - 7H 8H 3C 5H
  - 2D KD 3D 5D
  - 9C 7C 9H TC
  - 6D AD 4D 8D
  - KC 8C 9D 4C
  - QS JC JH 7D
  - JD QD TD TH
tempting:
  - KC 5C QC AC
  - 4S 3S 2S 7S
  - 8H 3C 2H 7H
  - 6S 9S 5S 8S
  - AD 3D 5D 2D
  - KD 4D 8D 6D
  - QS 6C AS TS
  - JC 6H 4C 2C
  - 8C 9D TC 9C
  - KS JS JD 9H
  - TD 5H 7C QD
  - QH JH 7D TH
moral: >
  Your ace and their king have cleared the way for partner's hearts. The ♣K would only waste your one
  high trump.
