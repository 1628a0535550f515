format: 3
title: Six clubs
about: There are no trumps. You have taken two rounds of your long suit, and Player 2 has shown out.
tips: [lead-strong-suit]
difficulty: easy
dealer: 4
trump: none
you: 1
hands:
  1: 93.T65.AQ.AKJT64
  2: KT84.K4.KJ9754.3
  3: Q752.AJ97.62.Q95
  4: AJ6.Q832.T83.872
played:
  - KC 3C 5C 2C
  - AC 4D 9C 7C
goal: 9
solution:
  - JC 4S QC 8C
  - 2S 6S 9S TS
  - 5D 2D TD QD
  - 4C 7D 6D 3D
  - 6C 9D 5S 8D
  - AD JD 7S 2H
  - TC KD QS 3H
  - TH 4H AH 8H
  - 7H QH 5H KH
  - 8S 9H JS 3S
  - AS 6H KS JH
tempting:
  - AD 5D 2D 3D
  - TC 4S QC 8C
  - 6D 8D QD KD
  - JD 7H TD 3S
  - 7D 2S 6S 9S
  - 9D 9H 2H 5H
  - 8S 5S JS 6H
  - AS TH TS 7S
  - 3H 4C KH AH
  - QS 8H 6C KS
  - 4H JH QH JC
moral: >
  Go on with clubs, and give up a trick to the ♣Q. Keep the ♦A: it is your only sure way back to the clubs
  that you set up.
