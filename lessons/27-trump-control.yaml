format: 2
title: Trump control and forcing
teaches: [trump control]
topic: keep-trump-control
steps:
  - say: >
      You have trump control while you will still hold a trump after the opponents have run out. Then their winners
      can be ruffed, and yours cannot. In this lesson all four hands are open.
  - ask: You and Player 2 have three trumps each, and theirs are higher. What do you lead?
    position: {trump: spades, leader: 1, open: yes, hands: {1: 432.AK.-.-, 2: AKQ.-.AK.-, 3: -.-.-.65432, 4: -.-.-.JT987}}
    accept: AH KH
    wrong:
      2S: Player 2 wins, draws your trumps, and cashes two diamonds.
    hint: How can you make Player 2 spend a trump, while you keep all three of yours?
    because: That forces Player 2. Now you have three trumps against two, so your smallest will outlast their ace.

  - say: They will try the same on you. You need not ruff just because you can. Count the trumps first.
  - ask: You hold two trumps, and so does Player 4. If you ruff now, how many will Player 4 have after you lead your last?
    answer: 1
    wrong:
      0: After the ruff you have only one trump, and it draws only one of theirs.
      2: Your last trump does draw one.
    hint: The ruff costs you a trump, and costs Player 4 none.
    because: With that trump, Player 4 would ruff one of your winners and cash the hearts.

  - ask: What do you play?
    position:
      trump: spades
      leader: 4
      open: yes
      hands: {1: AK.-.AK.2, 2: -.543.-.AK, 3: 2.2.2.43, 4: 43.AK.3.-}
      played: AH
    accept: 2C
    wrong:
      KS: Then Player 4 has more trumps than you, and ruffs your second diamond.
      KD: That is a winner. You have a card that could never win.
    hint: Which of your cards is a loser anyway? Who can ruff the next heart?
    because: The club was lost in any case. If another heart comes, partner ruffs it, and your trumps stay whole.

  - say: Now play that ending out.
  - play:
      trump: spades
      leader: 4
      open: yes
      goal: 4
      hands: {1: AK.-.AK.2, 2: -.543.-.AK, 3: 2.2.2.43, 4: 43.AK.3.-}
      played: AH
      solution: [2C 3H 2H, KH KD 4H 2S, 2D 3D AD 5H, AS KC 3C 3S, KS AC 4C 4S]
      say_after:
        2C: If Player 4 leads another heart, leave it to partner.
