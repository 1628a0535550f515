format: 1
title: After their queen
about: Player 2 has led the queen of trumps, and you have taken it. Now you need four more tricks.
tips: [remember-trumps]
difficulty: medium
dealer: 2
turn_up: JC
you: 1
hands:
  1: KJ.KQ986.963.AK6
  2: T954.-.T752.QJT87
  3: Q63.T32.AKQ8.532
  4: A872.AJ754.J4.94
played:
  - AD 4D 3D 2D
  - KD JD 6D 5D
  - QD 4C 9D 7D
  - AH 6H 4S 2H
  - 4H 8H 7C 3H
  - QC 2C 9C KC
goal: 7
solution:
  - KH 8C TH 5H
  - TD 8D 2S 6C
  - AC TC 3C 7H
  - QH JC 3S JH
  - 5S 6S AS JS
  - 8S KS 9S QS
  - 9H TS 5C 7S
tempting:
  - 6C 8C 3C 2S
  - JC 5C 5H AC
  - KH TC TH 7H
  - TD 8D JH 9H
  - 5S 3S AS JS
  - 8S KS 9S 6S
  - QH TS QS 7S
moral: >
  Player 2 is strong in trumps and void in hearts. Your ♥K and ♥Q each force out a trump, and your side
  ends with the last one. A trump lead does Player 2's work.
