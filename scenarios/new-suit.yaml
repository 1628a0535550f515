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
  - 4D 7D TD KD
  - JC JD 8C 9C
  - QS 9D QD 3H
  - QC 5H 5S 9H
  - TC 7H 5D AD
  - JH 8D 8H 9S
tempting:
  - 8C 9C
  - 3C 5C AC 6C
  - 4D 7D QD 6D
  - 8D KD 5D 9D
  - JC JD KC 7C
  - QS JS 8S 3H
  - 9S 9H TC 5H
  - 5S JH QC 7H
  - 3S AD TD 8H
moral: >
  Play the ♣K even with the ace out. If the last player has the ace, it beats anything; if not, the
  king wins.
