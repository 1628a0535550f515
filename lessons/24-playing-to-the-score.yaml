format: 1
title: Playing to the score
teaches: [save the game]
scenarios: [three-tricks-to-play, four-tricks-each]
steps:
  - say: >
      So far you have played for as many tricks as you could get. Near the end of a game, one trick matters more than
      all the rest. Work out which before you play a card.
  - ask: Your side has 3 points, and game is 5. How many tricks must you take in this hand to win the game?
    answer: 8
    wrong:
      2: That is the points that you need. The first six tricks score nothing.
      7: That scores 1 point, which takes you only to 4.
      9: That would do, but so would fewer.
    hint: Find the points that you need, and remember the book.
    because: Six for the book and two more. A ninth trick adds nothing, so take no risk for it.

  - say: To save the game is to take enough tricks to keep the other side short of 5.
  - ask: They have 2 points. How many tricks must your side take to save the game?
    answer: 5
    wrong:
      9: That is how many they need. How many must you take, so that they cannot?
      4: That leaves them nine, which scores 3 and wins the game.
      3: That is the points that they need. Turn it into tricks first.
      6: That would do, but so would fewer.
      7: That would do, but you can lose the hand and still save the game.
    hint: Work out the tricks that they need. There are only 13.
    because: They need nine, and your five leave them eight. The short way is to add 3 to their score.

  - ask: The trumps have all gone. Look at the score. What do you lead?
    position:
      turn_up: QC
      dealer: 3
      score: 4-4
      hands: {1: Q4.K854.QJ94.JT6}
      played: [3C 6C 7C 9C, 8D 3D JD KD, 2S JS KS 4S, AC TC 2H 2C, 4C JC 3H QC,
               KC 5C QS JH, AH 9H 4H 2D, QH 8C 5H 3S, 9S 4D 5S AS, 6H 8S 8H 6S]
    accept: KH
    wrong:
      QD 9D: The ♦A is out. If they win this trick, you may never get the lead again.
    hint: How many more tricks do you need? Is any card of yours sure to win?
    because: It is the master, and your seventh trick. At 4 points, that is the game.

  - say: A finesse risks one trick to gain another. The score tells you whether that is worth it.
  - ask: The trumps have all gone. What do you play?
    position:
      turn_up: 2C
      dealer: 2
      score: 3-3
      hands: {1: T954.96.AQT83.Q9}
      played: [4C 5C QC 2C, 9C 3C AC 8C, TC KC 4S JC, KS 5S 2S 6C, 4H 5H 9H KH,
               AS 7C 6S 9S, AH 7H 6H 2H, QH TH TS 3H, JH 7D 3D 8H, 2D JD]
    accept: AD
    wrong:
      QD: If Player 2 has the king, they may cash spades to the end. How many more tricks did you need?
      TD 8D: That does not beat the ♦J.
    hint: How many tricks win the game from this score?
    because: The eighth trick is the game. With that in your hand, a finesse has nothing to gain.

  - ask: The same cards, but a different score. What do you play?
    position:
      turn_up: 2C
      dealer: 2
      score: 2-3
      hands: {1: T954.96.AQT83.Q9}
      played: [4C 5C QC 2C, 9C 3C AC 8C, TC KC 4S JC, KS 5S 2S 6C, 4H 5H 9H KH,
               AS 7C 6S 9S, AH 7H 6H 2H, QH TH TS 3H, JH 7D 3D 8H, 2D JD]
    accept: QD
    wrong:
      AD: That is your eighth trick, which takes you only to 4. The ♦K may then stop you getting another.
      TD 8D: That does not beat the ♦J.
    hint: How many tricks win the game now? Which card gives you the best chance of that many?
    because: Now you need two more tricks. Unless Player 2 has the king, the queen and the ace win the game.

  - ask: >
      They have 4 points and you have none. Your side has six tricks, and can make sure of one more, or try a finesse
      that wins two or none. Should you finesse, yes or no?
    answer: "no"
    wrong:
      "yes": If it fails, they take seven tricks and the game. All that it could gain you is one more point.
    hint: How many tricks save the game? What happens if the finesse loses?
    because: Your seventh trick saves the game. Make sure of that before you try for more.

  - say: >
      That is the second course. Before each hand of `whist play`, work out two numbers: the tricks that win the game,
      and the tricks that save it.
