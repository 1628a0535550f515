format: 1
title: Two kings
about: Each of your plain suits is headed by a king. Choose the suit, and then the card.
tips: [lead-strong-suit]
difficulty: medium
dealer: 4
turn_up: QS
you: 4
hands:
  1: 764.AKQT86.A5.Q5
  2: AK3.J974.Q96.T97
  3: JT85.32.JT72.A82
  4: Q92.5.K843.KJ643
played:
  - AH 4H 3H 5H
  - KH 7H 2H 2S
goal: 7
solution:
  - 3C 5C 9C AC
  - JS QS 4S 3S
  - KC QC 7C 2C
  - 3D 5D QD 2D
  - AS 5S 9S 6S
  - KS 8S 4D 7S
  - TC 8C JC 6H
  - 6C 8H 6D TS
  - JD 8D AD 9D
  - QH 9H 7D 4C
  - TH JH TD KD
tempting:
  - KD AD 6D 2D
  - 5D QD 7D 3D
  - 9H 2C 9S 6H
  - 3C QC 7C 8C
  - 4S 3S 8S QS
  - KC 5C 9C AC
  - 5S 4D 6S KS
  - TC TS 4C 8H
  - JS 8D 7S AS
  - 9D TD 6C TH
  - JD JC QH JH
moral: >
  Clubs are longer, so start with a small one. A king with no queen beside it does better to wait.
