format: 1
title: One spade left
about: You have just won with the ace of trumps. What did partner lead at the start?
tips: [partners-suit]
difficulty: easy
dealer: 1
turn_up: 3C
you: 4
hands:
  1: Q5.A54.KQ2.JT532
  2: KJ743.72.JT3.K74
  3: A982.QJT83.A65.Q
  4: T6.K96.9874.A986
played:
  - 3S 2S TS QS
  - 2C 4C QC AC
goal: 5
solution:
  - 6S 5S JS AS
  - 8H 6H AH 2H
  - 5H 7H TH KH
  - 9H 4H 7C 3H
  - KS 8S 4D 3C
  - JC KC 5D 6C
  - 7S 9S 8C 2D
  - 7D QD 3D 6D
  - TC TD JH 9C
  - KD JD AD 8D
  - QH 9D 5C 4S
tempting:
  - 9H 4H 2H TH
  - 3H KH AH 7H
  - 5S JS AS 6S
  - QH 6H 5H 7C
  - KS 8S 4D 3C
  - JC KC 5D 6C
  - 3D AD 7D 2D
  - 9S 8C TC 4S
  - KD TD 6D 8D
  - QD JD 8H 9D
  - 5C 7S JH 9C
moral: The ♠6 goes on with partner's suit, and leaves you able to ruff the next round.
