format: 1
title: Before you return it
about: Partner has been leading diamonds, and you have one left.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Hand XIII
tips: [partners-suit, remember-trumps]
difficulty: medium
dealer: 4
turn_up: 5H
you: 4
hands:
  1: J9.Q8.74.QJT6542
  2: 876.JT94.AQJ65.K
  3: AQ432.K732.K3.A7
  4: KT5.A65.T982.983
played:
  - QC KC AC 3C
  - 2H 5H QH 4H
  - 8H 9H 3H 6H
  - AD 3D 8D 4D
  - JD KD 9D 7D
  - 7C 8C TC TH
  - QD 7H TD 2C
  - AS 5S 9S 6S
  - 2S KS JS 7S
goal: 7
solution:
  - AH 4C JH KH
  - 2D 5C 5D 3S
  - 6D 4S 9C 6C
  - 8S QS TS JC
tempting:
  - 2D 4C 5D KH
  - QS TS 5C 8S
  - 4S 9C 6C JH
  - 6D 3S AH JC
moral: >
  Two trumps are still out, and a diamond could be ruffed. Play the ♥A first, and then the diamond.
