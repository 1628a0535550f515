format: 1
title: Five cards left
about: One of your cards has become a winner. Which?
tips: [remember-high-cards]
difficulty: easy
dealer: 4
turn_up: 2S
you: 1
hands:
  1: KQT.KQ83.AJ9.Q65
  2: -.JT942.87632.K97
  3: AJ8753.A5.K4.A82
  4: 9642.76.QT5.JT43
played:
  - KH 2H 5H 6H
  - 3H 4H AH 7H
  - AS 2S TS 2D
  - 3S 4S QS 3D
  - KS 6D 5S 6S
  - QH 9H 2C 9S
  - 3C 5C KC AC
  - 4D 5D AD 7D
goal: 12
solution:
  - QC 7C 8C 4C
  - 9D 8D KD TD
  - JS TC 6C 9C
  - 8S JC 8H TH
  - 7S QD JD JH
tempting:
  - 6C 7C 8C TC
  - TD 9D 8D KD
  - JS 4C 8H 9C
  - 8S JC JD TH
  - 7S QD QC JH
moral: The ♣A and ♣K fell together at trick 7, which made the ♣Q the master.
