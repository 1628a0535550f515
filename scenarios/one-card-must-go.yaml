format: 1
title: One card must go
about: They are leading trumps, and you have none. Your side needs one more trick.
tips: [discard-low]
difficulty: easy
dealer: 2
turn_up: 9H
you: 1
hands:
  1: Q75.62.8764.AK96
  2: A9432.Q974.J2.Q4
  3: JT.KJ.KQT3.J8532
  4: K86.AT853.A95.T7
played:
  - 2C 7C KC 4C
  - AC QC 3C TC
  - 9C 4H 5C 5D
  - JD QD AD 4D
  - 3H 2H QH KH
  - KD 9D 6D 2D
  - TD 5H 7D 2S
  - AH 6H 7H JH
  - TH
goal: 5
solution:
  - 6C 9H 3D
  - 6S 5S AS TS
  - 3S JS KS 7S
  - 8S QS 4S 8C
  - 8D 9S JC 8H
tempting:
  - 5S 9H 3D
  - 6S 7S AS TS
  - 3S JS KS QS
  - 8S 6C 9S 8C
  - 4S JC 8H 8D
moral: >
  The ♠A and ♠K are out, so your ♠Q needs both its guards. The ♣6 guards nothing. Throw a spade, and the
  queen falls on the second round.
