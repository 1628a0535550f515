format: 1
title: Partner's ace
about: >
  The trumps have all gone, and you need every trick that is left. Partner leads hearts for the first
  time.
tips: [partners-suit]
difficulty: hard
dealer: 2
turn_up: 5D
you: 1
hands:
  1: K543.K83.972.K73
  2: AQJ972.-.A653.QT5
  3: T8.AQJT9.KJT84.J
  4: 6.76542.Q.A98642
played:
  - 4D QD 2D 3D
  - AC 3C 5C JC
  - 2C KC TC 8S
  - 9D 5D 8D 2H
  - 7D 6D TD 4H
  - KD 5H 7C AD
  - AS TS 6S 3S
  - QC JD 4C 3H
  - AH 6H
goal: 9
solution:
  - KH 2S
  - QH 7H 8H 7S
  - JH 6C 4S 9S
  - TH 8C 5S JS
  - 9H 9C KS QS
tempting:
  - 8H 2S
  - QH 7H KH 7S
  - KS 9S 9H 6C
  - 5S JS TH 8C
  - QS JH 9C 4S
moral: >
  Your own hand is not worth five tricks, so play for partner to have long, strong hearts. Throw the ♥K
  under the ace. If you keep it, it wins the second round, and partner never gets in again.
