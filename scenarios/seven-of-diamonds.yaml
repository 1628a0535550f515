format: 1
title: The seven of diamonds
about: Player 4 opens with a fourth best lead, and you have plenty of the suit.
tips: [second-hand-low]
difficulty: medium
dealer: 3
turn_up: AS
you: 1
hands:
  1: J.AQT.AKJ93.9764
  2: T87652.-.654.QT52
  3: AQ.KJ86532.2.A83
  4: K943.974.QT87.KJ
played:
  - 7D
goal: 5
signals: yes
solution:
  - 9D 4D 2D
  - AD 5D 2H 8D
  - KD 6D 3C TD
  - 3D 2C QS QD
  - 3H 4H QH 2S
  - 5S AS 3S JS
  - 8C JC 4C 5C
  - KS 6C 6S 5H
  - 7H TH 7S 6H
  - QC AC KC 7C
  - KH 9H AH 8S
  - TC 8H 4S 9C
  - 9S JD TS JH
tempting:
  - 3D 4D 2D
  - 8D 9D 5D 2H
  - AD 6D 3C TD
  - JS 2S QS KS
  - JC 4C 2C AC
  - 3H 4H QH 5S
  - 6S AS 3S 6C
  - 8C KC 7C 5C
  - 4S 9C TS 5H
  - QC 6H 7H TH
  - TC 8H 9H JD
  - 8S JH 9S KD
  - QD AH 7S KH
moral: >
  11 less 7 is 4, and you hold all four higher diamonds that Player 4 lacks. So the ♦9 is as good as the
  ace, and the ♦3 would let the seven win.
