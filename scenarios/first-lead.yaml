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
  - 2S 3S AS 6S
  - 9C QC 5H KC
  - TD QD 8D JD
  - TC 6C 8S 4D
  - 4S TS 7S KS
  - 9D 5D 9H 3D
  - 8H 5S TH 9S
  - QH QS 7H JS
tempting:
  - KS 3S TS 6S
  - AH JH 2H 3H
  - 4C 2C 7C JC
  - QC 7D 5C 8C
  - 8S 4S AS 7S
  - 9C AC 9D KC
  - 2S 5S 6D 9S
  - TC 3C 4H 2D
  - 4D QD KD AD
  - 5H KH 6H 6C
  - 5D 9H 3D JD
  - 8H TD TH QS
  - JS QH 8D 7H
moral: >
  Hearts are your longest suit. A king led from three cards is likely to fall to the ace and gain
  nothing.
