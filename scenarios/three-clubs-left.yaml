format: 1
title: Three clubs left
about: Your king lost to the ace on partner's lead, and now a ruff has put you in.
tips: [partners-suit, lead-card]
difficulty: medium
dealer: 3
turn_up: 7S
you: 1
hands:
  1: Q952.K982.8.KJ73
  2: AT.AJ5.J4.AT9854
  3: K763.Q4.KQ6532.6
  4: J84.T763.AT97.Q2
played:
  - 7D 8D JD QD
  - 6C 2C KC AC
  - 4D 2D AD 2S
goal: 8
solution:
  - 3C 4C 3S QC
  - 6S 4S QS AS
  - TC 4H 3H JC
  - 7C 8C 7S 8S
  - 6H 2H AH QH
  - 9C 3D 7H 5S
  - KH 5H 5D TH
  - 9S TS KS JS
  - KD 9D 8H 5C
  - 6D TD 9H JH
tempting:
  - JC 4C 3S QC
  - 6S 4S QS AS
  - TC 4H 3H 7C
  - 9C 7S 8S 3C
  - 6H 2H AH QH
  - JH 3D 7H KH
  - 5S TS KS JS
  - KD 9D 8H 5H
  - 6D TD 9S 5C
  - 9H 8C 5D TH
moral: >
  With three cards left and no master, return the lowest. Here the ♣Q falls on a small club, and your ♣J
  wins a trick later. Lead the jack, and it is wasted.
