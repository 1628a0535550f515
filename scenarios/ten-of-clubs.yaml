format: 1
title: The ten of clubs
about: The trumps have all gone, and partner is winning this trick. You need three more.
tips: [remember-high-cards]
difficulty: medium
dealer: 4
turn_up: 6H
you: 1
hands:
  1: 5.87.Q85.QJ98643
  2: AJ932.5.KJ962.75
  3: K84.QJ942.73.KT2
  4: QT76.AKT63.AT4.A
played:
  - QC 5C 2C AC
  - AH 7H 5H 2H
  - KH 8H 7C 4H
  - 3H 5S 2S 9H
  - QH 6H 3C 2D
  - JH TH 4C 3S
  - KC 4D 6C 6D
  - TC 6S
goal: 7
solution:
  - JC 9S
  - 9C 9D 3D 7S
  - 8C JS 7D TS
  - 5D JD 4S TD
  - AS 8S QS 8D
  - KD KS AD QD
tempting:
  - 8C 9S
  - 7D AD 5D 9D
  - 7S 9C AS 4S
  - JS KS TS 8D
  - 3D TD QD KD
  - JD 8S QS JC
moral: >
  The ♣10 is partner's last club, and you have no sure entry. Overtake it with the ♣J, and you are in to
  cash the ♣9 and ♣8.
