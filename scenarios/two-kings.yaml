format: 1
title: Two kings
about: Each of your plain suits is headed by a king. Choose the suit, and then the card.
tips: [lead-strong-suit]
difficulty: medium
dealer: 4
turn_up: QS
you: 4
hands:
  1: 643.AKQT86.A5.Q5
  2: AK9.J974.Q96.T97
  3: JT85.32.JT72.A82
  4: Q72.5.K843.KJ643
played:
  - AH 4H 2H 5H
  - KH 7H 3H 2S
goal: 6
solution:
  - 3C 5C 9C AC
  - 5S 7S 3S 9S
  - 9H 2C QS 6H
  - KC QC 7C 8C
  - JC 4S TC 2D
  - 6S KS 8S 3D
  - JH 7D 4C QH
  - TH AS TD 4D
  - 6D JD KD AD
  - 8H 9D TS 8D
  - JS 6C 5D QD
tempting:
  - KD AD 6D 2D
  - 5D QD 7D 3D
  - 9H 2C 7S 6H
  - 8D 3S 9D TD
  - 4S KS 5S QS
  - JH 8C 4D QH
  - TH 7C JD 3C
  - 6S 9S TS 4C
  - JS 6C 5C AS
  - 9C AC JC QC
  - 8S KC 8H TC
moral: >
  Clubs are longer, so start with a small one. A king with no queen beside it does better to wait.
