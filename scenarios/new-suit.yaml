format: 1
title: Partner tries a new suit
about: Partner has turned to clubs, and the ace has not been seen.
tips: [third-hand-high]
difficulty: medium
dealer: 3
turn_up: QD
you: 2
hands:
  1: AKQ953.2.J542.A2
  2: JT7.J964.A97.K86
  3: 862.QT.QT8.QT973
  4: 4.AK8753.K63.J54
played:
  - AH 2H 4H TH
  - KH 2D 6H QH
  - AS 7S 2S 4S
  - KS TS 6S 3D
  - 4C 2C
goal: 6
solution:
  - KC 3C
  - JS 8S 6D 3S
  - 5C AC 6C 7C
  - JD 7D 8D KD
  - JC 4D 8C 9C
  - QS 9H TC 3H
  - 9S JH QC 5H
  - 5S AD TD 7H
  - 9D QD 8H 5D
tempting:
  - 8C 9C
  - 8S 6D 3S JS
  - 5C AC 6C 3C
  - QS 9H 7C KD
  - JC JD KC TC
  - 9S JH QC 3H
  - 5S 7D 8D 5H
  - QD 7H 4D AD
  - 9D TD 8H 5D
moral: >
  Play the ♣K even with the ace out. If the last player has the ace, it beats anything; if not, the
  king wins.
