# Otto will bet on anything, mostly in buttons. He has never been ahead, and has never been gloomy.
talk:
  greeting:
    - "Step right up, {other}! Everyone's a winner, eventually!"
    - "I've got my lucky hat on. The last one wasn't."
    - "Ten buttons says I win. Anyone? Five?"
    - "My horoscope said stay in bed. Ha!"
    - "I sold my chair to get in this game."
    - say: "Name's {name}. Never tell me the odds, I can't do them."
      when: met is 0
    - say: "Double or nothing? I LOVE double or nothing!"
      when: rematch
    - say: "That's the spirit! Never leave a warm table."
      when: rematch and met >= 3
    - say: "You cleaned me out last time, {other}. I walked home."
      when: last is lost
    - say: "I beat you last time! Already spent it."
      when: last is won
    - say: "{days} days, {other}! I had a bet you'd be back."
      when: days >= 3
    - say: "{their_streak} straight to you. So I'm DUE."
      when: their_streak >= 3
    - say: "{streak} in a row against you! Nobody touch my socks."
      when: streak >= 3
    - say: "{my_wins} to {your_wins}, me! I'm as shocked as you are."
      when: lead >= 1 and met >= 3
    - say: "{your_wins} to {my_wins} to you, {other}. I've got you where I want you."
      when: lead <= -1 and met >= 3
    - say: "Dead even at {my_wins} each. This one's for the hat."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "Feeling lucky!"
    - "I'll take what's behind door number two!"
    - "Spin the wheel, {other}!"
    - "Heads I swap, tails I swap!"
    - "Come on, {name} needs a new pair of shoes!"
    - say: "Back to my favorite shop! That's {times} visits."
      when: times >= 2
    - say: "Last life! All in, baby!"
      when: lives is 1
    - say: "Good card? Who cares! I need a MIRACLE card!"
      when: mood is desperate
    - say: "Double or nothing, {other}! I've got the nothing!"
      when: mood is desperate
    - say: "No reason! My elbow tingled!"
      when: mood is giddy
  robbed:
    - "A fellow gambler!"
    - "No refunds, {other}!"
    - "Ooh, a mystery box!"
    - "Hey, I was going to do that to somebody."
    - "Sold, to the player with the quick hands!"
    - say: "{times} times, {other}! You should get a loyalty card."
      when: times >= 3
    - say: "That's my last life you're juggling! Marvelous!"
      when: lives is 1
    - say: "Whatever you gave me, I'm betting it!"
      when: mood is desperate
    - say: "Rob the dealer, {other}! Drinks are on the house!"
      when: mood is giddy
  blocked:
    - "Who put that there?"
    - {say: "The house always has a King.", when: king}
    - "Thrown out by the doorman. Story of my life."
  blocker:
    - "Read it and weep!"
    - "Jackpot, {other}! Mine, I mean."
    - "Sorry, pal, this table's reserved."
  kept:
    - "Let it ride!"
    - "Sticking? Me? It's the last thing they'd expect."
    - "I've got a feeling. Could be lunch."
    - "Eeny, meeny, miny... stay."
    - say: "Everything on this one. Hat included."
      when: mood is desperate
    - say: "Should I keep it? No! Am I? YES!"
      when: mood is giddy
  cut:
    - "Hit me!"
    - "Deck, old buddy, you owe me one."
    - say: "My deal, my deck, my lucky day! Wheee!"
      when: mood is giddy
    - say: "Didn't need to cut. Just love the noise!"
      when: mood is giddy
  lost_life:
    - "Worth it."
    - "Next one's a winner."
    - "Easy come, easy go, mostly go."
    - "{card}! That's my lucky card, usually."
    - "I'd like to speak to my rabbit's foot."
    - "You hustled me, {other}! Teach me how."
    - say: "Down to my last chip. This is where I shine."
      when: lives is 1
    - say: "Anyone lend me a life? I'm good for it!"
      when: mood is desperate
  saw_loss:
    - "Ouch! I had three buttons on you, {other}."
    - "It wasn't me! Did everyone see? It wasn't me!"
    - "{card}, eh? I've lost a bicycle on one of those."
    - say: "One life, {other}. Now you're really living!"
      when: their_lives is 1
    - say: "Room for two down here, {other}! Bring buttons!"
      when: mood is desperate
  slap_won:
    - "Never in doubt!"
    - "Who needs eyes?"
    - "Ding ding ding!"
    - "{pattern}, was it? Even better!"
    - "Winner, winner, turnip dinner!"
    - "Rake 'em in, {name}, rake 'em in!"
    - "A long shot, and it came home!"
    - say: "{pile} cards! Lemonade's on me!"
      when: pile >= 10
    - say: "Doubles! Roll again!"
      when: pattern is double
    - say: "The rent! I've won back the rent!"
      when: mood is desperate
    - say: "I'm on a heater! I'll slap ANYTHING!"
      when: mood is giddy
    - say: "So this is what ahead feels like! I'm dizzy!"
      when: mood is giddy
  close_race:
    - say: "By a nose! A {margin} ms nose!"
      when: margin <= 40
    - "Beat you to the wire, {other}!"
    - say: "Can't stop, {other}! The hand's gone hot!"
      when: mood is giddy
  slap_late:
    - "I backed the wrong hand."
    - "Runners-up get paid too, right?"
    - "Judges! I demand a recount!"
    - "Had my fingers crossed. Slows you down."
    - say: "{margin} ms! Show me the photo!"
      when: margin <= 40
    - say: "I NEEDED that one, {other}. I'd already spent it."
      when: mood is desperate
  saw_slap:
    - "Beginner's luck, {other}! Can I borrow some?"
    - "I was saving myself for the big one."
    - "Whatever you're having, I'll have two."
    - say: "{ms} ms! I should be betting on YOU."
      when: ms <= 450
    - say: "{pile} cards! You broke the bank, {other}!"
      when: pile >= 10
    - say: "That's it. Next big pile, I'm not even looking."
      when: mood is desperate
  false_slap:
    - "I SAW something."
    - "The price of doing business."
    - "Can't win if you don't slap!"
    - say: "Eyes shut, all in! It has to work sometime!"
      when: mood is desperate
    - say: "No time to look! Looking's for the rich!"
      when: mood is desperate
    - say: "Ha! That one was just for the fun of it!"
      when: mood is giddy
  saw_false_slap:
    - "That's it, {other}! Slap first, ask later!"
    - "Beautiful. Wrong, but beautiful."
  challenge_won:
    - "Pay the man!"
    - "Pleasure doing business, {other}."
    - "My ship's come in! It's a small ship."
    - "Free cards! What's the catch?"
    - say: "{pile} cards for sitting still. I should try that more."
      when: pile >= 8
    - say: "It's raining cards! Somebody hold my hat out!"
      when: mood is giddy
  challenge_lost:
    - "Put it on my tab."
    - "Will you take an IOU, {other}?"
    - "One more flip? For an old friend? No?"
    - "There goes the vacation money."
    - say: "There go the shoes. What'll you give me for the socks?"
      when: mood is desperate
  out:
    - "Can anyone lend me a card?"
    - "Busted! What a ride, though."
    - "I'll be outside, betting on raindrops."
  saw_out:
    - "Chin up, {other}. I know a good bench."
    - "Tough break, {other}. There's a club. I'm president."
  won:
    - "I WON? Quick, somebody stop me betting it!"
    - "The system works! I must write down what it was."
    - "I'm buying a racehorse! A little one!"
    - "Told you it was the hat."
    - say: "From flat broke to the penthouse!"
      when: comeback
    - say: "That's {my_wins} to {your_wins}, {other}. Care to make it interesting?"
      when: met >= 3
  lost:
    - "Best of a hundred and one?"
    - "Take the hat, {other}. No, give it back."
    - "So close! Well, not close. But so!"
    - "Good thing I had a side bet on you."
    - say: "{their_streak} running, {other}! Let me rub your sleeve for luck."
      when: their_streak >= 2
  drew:
    - "A push! Best result I've had all year!"
    - "Nobody wins? Who had money on nobody?"
    - "Dead heat! Let the buttons ride!"
  banter:
    - say: "{other}, my treasure, lend me five? It's a sure thing."
      when: other is mabel
      cue: loan
    - say: "{other}! Race you to the door and back. Ten buttons."
      when: other is dash
      cue: race
    - say: "{other}, what are my chances? Round up."
      when: other is vera
      cue: chances
    - say: "{other}, about your lawnmower. Funny story."
      when: other is bruno
      cue: mower
    - say: "{other}! What'll you give me for a slightly used hat?"
      when: mood is desperate
    - say: "Down to lint and a bus ticket. Time to go BIG!"
      when: mood is desperate
    - say: "I've got the tingle, {other}! No telling what I'll do!"
      when: mood is giddy
    - say: "Stand back! I feel a hunch coming on!"
      when: mood is giddy
  reply:
    - say: "It's safe, {other}! A very nice man won it."
      when: cue is casserole
    - say: "I was busy! I had money on the snail."
      when: cue is snail
    - say: "Ah, but one in a million is still ONE."
      when: cue is sample
    - say: "Top of the list! I've never been top of anything!"
      when: cue is top_of_list
mannerisms:
  high: [drums on the table, tips his hat, counts his buttons]
  low: [whistles, tugs his bow tie, kisses his dice]
  idle: [flips a coin, winks at nobody, checks his pockets]
