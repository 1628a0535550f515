format: 1
title: The second trump
about: Player 4 opened with a fourth best trump, and now leads another.
tips: [remember-trumps]
difficulty: hard
dealer: 3
turn_up: KC
you: 1
hands:
  1: A97.Q75.AQT4.AT6
  2: Q6542.432.K87.J4
  3: K.AKJ96.J965.K32
  4: JT83.T8.32.Q9875
played:
  - 7C 6C JC KC
  - KS 3S 7S 2S
  - AH 8H 5H 2H
  - KH TH 7H 3H
  - JH 5C QH 4H
  - 8C
goal: 10
signals: yes
solution:
  - TC 4C 2C
  - 4D 7D JD 2D
  - 9H 9C 9S 4S
  - 3D AD 8D 5D
  - AC 5S 3C QC
  - QD KD 6D 8S
  - 6S 9D TS AS
  - TD QS 6H JS
tempting:
  - AC 4C 2C
  - AS 4S 5D 8S
  - 9S 5S 3C TS
  - 6D 2D AD 7D
  - 4D KD 9D 3D
  - 8D JD 9C TD
  - QC TC 6S 6H
  - JS QD QS 9H
moral: >
  The first lead was the ♣7, and 11 less 7 is 4. Those four are the ♣K and ♣J, which fell at trick 1, and
  your two. So Player 2 cannot beat the ♣10, and the ace can wait.
