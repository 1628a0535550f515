format: 3
title: Five spades against you
about: There are no trumps. They are running their spades, and you must keep finding discards.
tips: [discard-low]
difficulty: medium
dealer: 1
trump: none
you: 1
hands:
  1: 6.KT962.K3.QT932
  2: Q7543.4.JT96.AJ8
  3: T.AQ85.875.K7654
  4: AKJ982.J73.AQ42.-
played:
  - 3S TS KS 6S
  - AS 2C 4S 5D
  - JS 2H 7S 7D
  - 9S 3C 5S 8D
  - 8S
goal: 4
solution:
  - 6H QS 4C
  - 6D 5C AD 3D
  - 2S 9H 4H 5H
  - 2D KD 9D 6C
  - KH 8C 8H 3H
  - TH JC QH 7H
  - AH JH 9C TD
  - 7C 4D TC AC
  - JD KC QD QC
tempting:
  - 3D QS 4C
  - 6D 5C AD KD
  - 2S 6H 4H 5H
  - QD 9H 9D 6C
  - 2D 9C TD 8H
  - JD 7C 4D TC
  - AC KC 3H QC
  - 8C QH 7H TH
  - JC AH JH KH
moral: >
  Throw a heart. The ♦K is a stopper only while the ♦3 guards it. Bare the king, and the ace fells it, and
  they run the diamonds too.
