format: 1
title: The first lead
about: Nothing has been played. Which suit do you open?
tips: [lead-strong-suit]
difficulty: easy
dealer: 3
turn_up: KD
you: 4
hands:
  1: J543.KJ.T542.K52
  2: AT.QT962.Q6.T987
  3: Q976.3.K83.AQJ63
  4: K82.A8754.AJ97.4
goal: 9
solution:
  - AH JH 2H 3H
  - 4C 2C 7C JC
  - AC 7D 5C 8C
  - 4H KH 6H 3C
  - 2D 6D KD AD
  - 9D 4D QD 3D
  - 9C 6C 5H KC
  - TD TC 8D JD
  - 8H 5D 9H 9S
  - 3S TS QS KS
  - 7H 4S TH 6S
  - AS 7S 2S 5S
  - QH QC 8S JS
tempting:
  - AD 2D 6D 3D
  - 4H JH QH 3H
  - QD KD 7D 4D
  - AC 4C 2C 7C
  - QC 2S 5C 8C
  - 3C 8S KC 9C
  - 3S TS QS KS
  - JD 5D TC 8D
  - AH KH 2H 6S
  - 8H TD 6H 7S
  - 4S AS 9S 5H
  - TH 6C 7H 5S
  - 9H JC 9D JS
moral: >
  Hearts are your longest suit. A king led from three cards is likely to fall to the ace and gain
  nothing.
