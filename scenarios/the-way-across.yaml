format: 3
title: The way across
about: There are no trumps. Partner opened diamonds, and you have just won the third round.
tips: [partners-suit]
difficulty: medium
dealer: 2
trump: none
you: 1
hands:
  1: A.AT4.AJ65.JT762
  2: J9872.Q.T82.A843
  3: Q64.K97.KQ973.95
  4: KT53.J86532.4.KQ
played:
  - KD 4D 5D 2D
  - 3D 2H AD 8D
  - JD TD 7D 3H
goal: 8
solution:
  - 6D 3C 9D 3S
  - QD 5H 4H 4C
  - 7H 6H AH QH
  - TH 2S KH 8H
  - 9H JH 2C 8C
  - 5S AS 7S 4S
  - 6C AC 5C QC
  - 8S 6S TS 7C
  - KS TC 9S QS
  - KC JC JS 9C
tempting:
  - AS 2S 4S 3S
  - 6D 3C 9D 5H
  - QD 5S 4H 4C
  - QS KS 2C 7S
  - 6H TH QH KH
  - 5C QC 6C 8C
  - TS 7C JS 6S
  - 8S 9C KC TC
  - AC 7H 8H JC
  - 9S 9H JH AH
moral: >
  Lead your last diamond, so that partner gets in to cash the long one. The ♠A can wait. It stops their
  spades, and if you cash it now you only set them up.
