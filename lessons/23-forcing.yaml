format: 1
title: Forcing and discarding
teaches: [force, ruff and discard, guard]
scenarios: [after-their-queen, one-card-must-go]
steps:
  - say: >
      An opponent with long trumps means to draw yours. You can fight back by leading a suit in which that player is
      void: they must ruff, or lose the trick. That is to force them, and each ruff leaves them a trump shorter.
  - ask: >
      You and Player 2 hold the last six trumps, three each. You force Player 2 to ruff twice.
      If trumps are then led until Player 2 has none, how many will you have left?
    answer: 2
    wrong:
      0: That is so if nobody is forced. Take off the trumps that Player 2 has spent on ruffs.
      1: That is so after one ruff, and there were two.
      3: You must follow suit when trumps are led.
    hint: How many trumps has Player 2 after the ruffs? Each round takes one from both of you.
    because: One round takes Player 2's last. Now you are the one with the long trumps.

  - say: Force the opponent who is strong in trumps. The weak one is glad to ruff, with trumps that would not win otherwise.
  - ask: >
      Player 2 has led trumps twice. Player 4 could follow only with small ones.
      Which of them do you want to force? Give the player's number.
    answer: [2, Player 2]
    wrong:
      4: Player 4's small trumps will fall when trumps are led. A ruff would turn one into a trick.
      3: Player 3 is your partner.
      1: Player 1 is you.
    hint: Whose trumps would win tricks even without ruffing?
    because: A player who leads trumps usually has many, and would win with them anyway. A ruff there costs you little.

  - ask: What do you lead?
    position: {turn_up: AS, dealer: 4, hands: {1: KQJ5.Q82.AT6.J72}, played: [6D 5D KD QD, 2D 2S TD 7D, 3S JS 7S TS]}
    accept: AD
    wrong:
      KS QS: Player 4 led trumps, and wants them drawn. That would do the work for them.
      5S: Player 4 led trumps, and wants them drawn. That would do the work for them, and cheaply.
    hint: Who has led trumps? Which suit has that player shown out of?
    because: Player 4 must spend another trump or let it win. Your own three trumps get stronger each time.

  - say: >
      Stop when both opponents are void. Then one can ruff while the other throws away a losing card.
      That is a ruff and discard, and it often gives them an extra trick.
  - ask: What do you lead?
    position:
      turn_up: JS
      dealer: 4
      hands: {1: Q7.A52.65.KJT942}
      played: [2C 5C AC 3C, 8C QC KC 6C, JC 4S 7C 3D, KH 7H 6H AH]
    accept: 6D 5D
    wrong:
      TC 9C 4C: Both opponents showed out of clubs at trick 3. One would ruff, and the other discard.
      QS 7S: With two trumps you cannot draw theirs, and you would leave your queen easy to catch.
    hint: Look at trick 3 for the suit to avoid, and at trick 4 for the one that they like.
    because: It gives them no ruff and discard, and keeps away from their hearts.

  - say: >
      When they run a suit, it is you who must discard. A high card needs small ones to play while the cards above it
      fall. Those are its guards.
  - ask: They hold the ace and king of a suit, and will cash both. How many guards does your queen need?
    answer: 2
    wrong:
      0: A queen on its own falls under the ace.
      1: That one goes under the ace. What do you play under the king?
      3: You can spare one of those. The queen is the master sooner than that.
    hint: You must follow suit to each card that beats the queen.
    because: One for each higher card that is out. So a king needs one guard, and a jack three.

  - ask: What do you play?
    position:
      turn_up: TH
      dealer: 2
      hands: {1: 9642.64.AKQ6.Q52}
      played: [3S AS 2S 7S, 2H 4H TH KH, KS 5H 4S QS, JH 6H 3H 8H, 9H]
    accept: 6S 9S 6D
    wrong:
      2C 5C: It looks like nothing, but it is a guard. The ♣A and ♣K are both out.
      QC: The queen has its two guards, and may win a trick.
      AD KD QD: That is a top trick. Throw something that is not.
    hint: For each small card, ask whether it could win, and whether it protects a card that could.
    because: That card guards nothing. Your clubs are smaller, but the ♣Q needs them both.
