format: 3
title: One club left
about: There are no trumps. You have won three tricks, and could take a fourth at once.
tips: [lead-strong-suit]
difficulty: medium
dealer: 2
trump: none
you: 1
hands:
  1: 8532.QT832.A.AKQ
  2: 76.974.T964.8752
  3: AJ9.A65.J8732.94
  4: KQT4.KJ.KQ5.JT63
played:
  - 2D 5D AD 4D
  - KC 2C 4C 3C
  - AC 5C 9C 6C
goal: 9
solution:
  - 2H 4H AH JH
  - 5H KH 3H 7H
  - QS 2S 6S AS
  - 6H 4S TH 9H
  - 8H 7S 3D TS
  - QH 6D 7D TC
  - QC 7C 8D JC
  - 3S 9D 9S KS
  - QD 5S TD JD
  - KD 8S 8C JS
tempting:
  - QC 7C 5H TC
  - 2H 4H AH JH
  - 6H KH 3H 7H
  - QS 2S 6S AS
  - 3D QD 3S 6D
  - JC 5S 8C 7D
  - KD 8S 9D 8D
  - KS 8H 7S 9S
  - 4S TH 9H JS
  - JD TS QH TD
moral: >
  Start on your five hearts while you still hold the ♣Q. It stops their clubs, and gets you back in. Cash it
  first, and you have set up a club for them and nothing for yourself.
