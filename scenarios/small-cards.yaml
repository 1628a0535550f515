format: 1
title: Watch the small cards
about: You have won your first trick, and hold two aces. What has happened so far?
tips: [lead-trumps]
difficulty: medium
dealer: 3
turn_up: AD
you: 1
hands:
  1: AJT82.A72.74.983
  2: K4.KQT9653.3.654
  3: Q973.-.AKT985.Q72
  4: 65.J84.QJ62.AKJT
played:
  - AC 3C 4C 7C
  - KC 8C 5C 2C
  - 6S 2S KS 7S
  - 4S 3S 5S 8S
goal: 8
signals: yes
solution:
  - 7D 3D KD 2D
  - AD 6D 4D 6C
  - TD JD 9C 3H
  - JC 2H 5H QC
  - 9D QD 7H 6H
  - 4H AH 9H 9S
  - AS TH QS 8H
  - JS QH 5D JH
  - 8D TC TS KH
tempting:
  - AS 6C 9S 2D
  - JC 9C 3D QC
  - KH 5D 4H 2H
  - AD 6D 4D 3H
  - 8D JD 7D 5H
  - 8H AH 6H QS
  - 7H 9H 9D JH
  - KD QD TS TH
  - TD TC JS QH
moral: >
  Partner played the ♣7 and then the ♣2, which is a call for trumps. Answer with the higher of your two.
  Your ♠A wins once the trumps are drawn, but led now it is ruffed.
