format: 1
title: Three tricks to play
about: They have 2 points and six tricks. The trumps have all gone, and nobody has led clubs before.
tips: [second-hand-low]
difficulty: easy
dealer: 4
turn_up: 4D
you: 1
hands:
  1: 97.86.Q9872.AQT5
  2: AKJ84.QT9.A6.K73
  3: T63.AK743.K3.J94
  4: Q52.J52.JT54.862
played:
  - 2D 6D KD 4D
  - 3D 5D QD AD
  - AS 3S 2S 7S
  - KS 6S 5S 9S
  - 4S TS QS 7D
  - 9D 3C 4C TD
  - JD 8D 7C 9C
  - 2H 6H QH KH
  - AH 5H 8H 9H
  - 7H JH 5C TH
  - 2C
score: 1-2
goal: 5
solution:
  - AC KC JC
  - QC 8S 3H 6C
  - TC JS 4H 8C
tempting:
  - QC KC JC
  - JS 3H 6C TC
  - 8S 4H 8C AC
moral: >
  Your fifth trick saves the game, and the ♣A makes sure of it. If the ♣Q loses to the king, they can cash
  the rest and win the game.
