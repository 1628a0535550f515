format: 1
title: Three tricks each
about: You have the lead, and a choice of three suits. Go back over the play before you choose.
tips: [lead-trumps]
difficulty: hard
dealer: 4
turn_up: 8H
you: 1
hands:
  1: K873.Q63.QT62.Q3
  2: 962.AT.J53.AK764
  3: AT54.KJ97.K9.952
  4: QJ.8542.A874.JT8
played:
  - 3S 2S AS JS
  - 4S QS KS 6S
  - QC KC 5C 8C
  - AC 2C TC 3C
  - 9S TS 2H 7S
  - JC 3H 4C 9C
goal: 8
signals: yes
solution:
  - QH AH 7H 4H
  - 3D KD AD 2D
  - 4D QD 5D 9D
  - 6H TH JH 5H
  - KH 8H 6D 6C
  - 5S 7D 8S 7C
  - TD JD 9H 8D
tempting:
  - 8S 3D 5S 4H
  - 4D 2D JD KD
  - 7H 5H QH AH
  - 5D 9D AD 6D
  - 8D TD TH JH
  - KH 8H 6H 6C
  - 9H 7D QD 7C
moral: >
  Partner played the ♣5 and then the ♣2, calling for trumps. The ♥Q, the higher of your two, drives out
  the ace and leaves partner the best trumps.
