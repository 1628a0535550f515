format: 3
title: A strong hand
about: There are no trumps, and you have won the first trick. Which suit do you go to work on?
tips: [lead-strong-suit]
difficulty: easy
dealer: 1
trump: none
you: 1
hands:
  1: KQJ8.AT72.AKT.T6
  2: AT43.43.QJ432.K2
  3: 965.Q985.9.AQ853
  4: 72.KJ6.8765.J974
played:
  - QD 9D 5D KD
goal: 9
solution:
  - KS AS 5S 2S
  - 2D 6S 6D TD
  - 2H 3H QH KH
  - 7D AD 3D 9S
  - JS 3S 5H 7S
  - QS 4S 8H 8D
  - AH 4H 9H 6H
  - TH 2C 3C JH
  - 4C 6C KC AC
  - 5C 9C TC 4D
  - 7H JD 8C 7C
  - 8S TS QC JC
tempting:
  - 2H 3H QH KH
  - 6D TD JD 5S
  - 2D 6S 7D AD
  - JS 3S 9S 2S
  - QS AS 3C 7S
  - 3D 5C 8D 6C
  - 4C TC KC AC
  - 5H 6H AH 4H
  - KS 4S 8C 7C
  - 7H 2C 8H JH
  - 9C 8S TS QC
  - 9H JC TH 4D
moral: >
  Drive out the ♠A at once, while you can still stop their diamonds. That makes two sure tricks in spades. A
  small heart sets up nothing that you can count on.
