format: 1
title: Partner's queen
about: You have no hearts, and partner has led one.
tips: [remember-high-cards, partners-trick]
difficulty: medium
dealer: 3
turn_up: 6D
you: 1
hands:
  1: AK97.K.Q854.AJ96
  2: QJ86.JT53.K9.874
  3: T.Q864.AT62.Q532
  4: 5432.A972.J73.KT
played:
  - 2H KH 3H 4H
  - AS 6S TS 2S
  - KS 8S 2C 3S
  - 7S JS 2D 4S
  - 6H AH 4D 5H
  - 9S QS 6D 5S
  - QH 7H
goal: 11
solution:
  - 6C TH
  - 8H 9H 5D JH
  - QD KD AD 3D
  - TD JD 8D 9D
  - 7D 9C 4C 3C
  - TC JC 7C 5C
  - AC 8C QC KC
tempting:
  - 5D TH
  - 6C 4C QC KC
  - 3D 8D KD AD
  - 8H 9H QD JH
  - AC 7C 3C TC
  - JC 8C 5C 7D
  - JD 9C 9D TD
moral: >
  The ♥A and ♥K have gone, so partner's ♥Q is the master. Throw a small club and keep your trumps.
