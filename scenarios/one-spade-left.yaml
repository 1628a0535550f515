format: 1
title: One spade left
about: You have just won with the ace of trumps. What did partner lead at the start?
tips: [partners-suit]
difficulty: easy
dealer: 1
turn_up: 3C
you: 4
hands:
  1: Q5.A54.Q82.JT532
  2: KJ743.72.JT3.K74
  3: A982.QJT83.A65.Q
  4: T6.K96.K974.A986
played:
  - 3S 2S TS QS
  - 2C 4C QC AC
goal: 6
solution:
  - 6S 5S JS AS
  - 9S 6H 3C 4S
  - 2D 3D AD 4D
  - 6D KD 8D TD
  - 9D QD JD 5D
  - AH 2H 3H 9H
  - 5H 7H 8H KH
  - 6C 5C 7C 8S
  - KC TH 8C TC
  - KS JH 7D JC
  - 4H 7S QH 9C
tempting:
  - 9H 4H 2H TH
  - QH 6H 5H 7H
  - AS 6S 5S 4S
  - 9S KH 3C 7S
  - 2D 3D AD 4D
  - 8S 7D 5C JS
  - AH 7C 3H 9D
  - KC 5D 6C TC
  - KS 6D 9C JC
  - 8D TD 8H KD
  - 8C QD JD JH
moral: The ♠6 goes on with partner's suit, and leaves you able to ruff the next round.
