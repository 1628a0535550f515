format: 1
title: Hearts or clubs?
about: The trumps have all gone. You have one top trick, and need four of the last five.
tips: [lead-strong-suit]
difficulty: medium
dealer: 4
turn_up: 9D
you: 1
hands:
  1: T9.QJT96.KQJ8.AJ
  2: 73.K73.T63.T9863
  3: KQ652.A852.2.Q52
  4: AJ84.4.A9754.K74
played:
  - QH 3H 2H 4H
  - TS 3S QS AS
  - 4D JD 3D 2D
  - 9S 7S KS 4S
  - AH 5D 6H 7H
  - AD 8D 6D 5H
  - 7D QD TD 8H
  - KD 3C 2S 9D
goal: 9
solution:
  - JH KH 5S 4C
  - 6C 2C KC AC
  - TH 8C 6S 7C
  - 9H 9C 5C 8S
  - JC TC QC JS
tempting:
  - AC 6C 2C 4C
  - JC 8C 5C KC
  - JS 9H 9C 5S
  - 8S TH TC 6S
  - 7C JH KH QC
moral: >
  Drive out the ♥K while you still hold the ♣A to get back in. Cash the ace first, and the hearts that you
  set up are out of reach.
