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
  - KD 2D 5D 3D
  - 6D AD 7D 4D
  - 9S JS 4C 8D
  - 7H TH JH 7S
  - 3H 8S 6H 8H
  - AH 9H 9D JC
  - JD TD 9C QD
tempting:
  - 9C 4S 4C 5H
  - 9H 7S 2H TH
  - KD AD 5D 3D
  - QH 9D 4H KH
  - AH 3H 7D 6H
  - TD 2D QD 4D
  - JS JC 8H 9S
  - JD 6D JH 8S
  - 7H 8D KS TS
moral: >
  Both opponents showed out at trick 4. Another round would spend two of your side's trumps on one
  trick.
