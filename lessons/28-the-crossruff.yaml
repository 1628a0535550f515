format: 2
title: The crossruff
teaches: [cross-ruff]
topic: crossruff
steps:
  - say: >
      A trump lead spends two of your side's trumps on one trick. When you and partner lack different suits, each can
      lead a suit for the other to ruff, and every trump wins by itself. That is a crossruff.
  - ask: You and partner have two trumps each, the four best. How many tricks do they take if each one ruffs?
    answer: 4
    wrong:
      2: That is what they take if you lead them, and they fall together.
    hint: Each ruff uses only one of them.
    because: Twice as many as by drawing trumps.

  - ask: All four hands are open. What do you lead?
    position: {trump: spades, leader: 1, open: yes, hands: {1: AK.32.-.-, 2: 3.AKQ.-.-, 3: QJ.-.32.-, 4: 2.-.AKQ.-}}
    accept: 2H 3H
    wrong:
      AS: That draws their trumps, which could do no harm, and takes one of partner's too.
    hint: Which suit does partner lack? Which do you?
    because: Partner ruffs, and leads a diamond for you to ruff. Then you do it again.

  - say: While you ruff, an opponent who cannot follow will discard. So a winner that you leave for later may be ruffed.
  - ask: Now you each have a club too. What do you lead?
    position: {trump: spades, leader: 1, open: yes, hands: {1: AK.32.-.A, 2: 43.AK.-.3, 3: QJ.-.32.2, 4: 2.-.AKQ.4}}
    accept: AC
    wrong:
      2H: Player 4 throws the ♣4, and can then ruff your ♣A.
      AS: That spends two of your side's trumps on one trick.
    hint: What will Player 4 throw when you lead a heart?
    because: Cash your plain winners first, while both opponents must follow. Then crossruff.

  - say: Play it out, and take all five.
  - play:
      trump: spades
      leader: 1
      open: yes
      goal: 5
      hands: {1: AK.32.-.A, 2: 43.AK.-.3, 3: QJ.-.32.2, 4: 2.-.AKQ.4}
      solution: [AC 3C 2C 4C, 2H KH JS QD, 2D KD KS 3S, 3H AH QS AD, 3D 2S AS 4S]
      say_after:
        AC: That is safely home. Now start ruffing.
