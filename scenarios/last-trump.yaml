format: 1
title: One more round?
about: Trumps have been led three times. Who still has any?
tips: [remember-trumps]
difficulty: easy
dealer: 1
turn_up: 9C
you: 1
hands:
  1: K95.QJ93.A2.Q987
  2: JT87432.-.Q975.T5
  3: A.7642.J43.AKJ42
  4: Q6.AKT85.KT86.63
played:
  - 2S AS 6S 5S
  - AC 3C 7C 5C
  - KC 6C 8C TC
  - 2C QS QC 3S
goal: 10
solution:
  - KS 4S 2H 5H
  - QH TS 4H KH
  - KD AD 5D 3D
  - 9S JS 4C 6D
  - 6H TH JH 7D
  - 2D QD 4D 8D
  - 9D JD TD 3H
  - 7H AH 9H 7S
  - 8H 9C 8S JC
tempting:
  - 9C 4S 4C 5H
  - 9H 7S 2H TH
  - KD AD 5D 3D
  - QH 9D 4H 8H
  - KS 8S 6H 6D
  - 2D 7D 4D 8D
  - AH 3H TS 7H
  - KH JH JS JC
  - JD TD 9S QD
moral: >
  Both opponents showed out at trick 4. Another round would spend two of your side's trumps on one
  trick.
