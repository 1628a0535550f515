format: 1
title: Every key
about: Partner has led the ♠4.
source: Made up as a sample
tips: [third-hand-high]
difficulty: easy
dealer: 2
turn_up: 7H
trump: hearts
leader: 3
you: 1
hands:
  1: KT5.A93.Q863.J42
  2: [AS, 9S, 7H, KD]
  3: {spades: Q J 8 4, clubs: A K}
seed: 3
played: 4S 2S
score: 3-4
goal: 7
open: no
honors: yes
solution: KS AS
tempting: 5S 9S
moral: Third hand plays high.
