format: 1
title: Partner's ten
about: Partner leads a trump, and you hold the ace behind it. All four hands are open.
source: Cavendish, The Laws and Principles of Whist, 18th edition (1889), Hand V
tips: [third-hand-high]
difficulty: hard
dealer: 4
turn_up: 3S
you: 1
hands:
  1: A962.42.864.KT74
  2: 874.QT73.JT9.986
  3: QT5.J85.AQ32.AJ3
  4: KJ3.AK96.K75.Q52
played:
  - 4C 6C AC 2C
  - JC 5C 7C 8C
  - 3C QC KC 9C
  - 2S 4S QS KS
  - KH 2H 3H 5H
  - AH 4H 7H 8H
  - 6H 4D QH JH
  - JD AD 5D 6D
  - TS 3S
open: true
goal: 8
solution:
  - 6S 7S
  - 5S JS AS 8S
  - TC 9D 2D 9H
  - 8D TD QD KD
  - 7D 9S TH 3D
tempting:
  - AS 7S
  - 6S 8S 5S JS
  - 9H 8D TH 2D
  - TD 3D KD 9S
  - TC 9D QD 7D
moral: The ♠10 is as good as your ♠9. Let it run, and the ♠A is kept to deal with the jack.
