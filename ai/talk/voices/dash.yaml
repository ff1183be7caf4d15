# Dash is late for something, always. He drops every word that he can, and has never read to the end
# of anything.
talk:
  greeting:
    - "Hi {other} bye {other} let's GO."
    - "Been here four seconds. Longest wait ever."
    - "Skip the rules. Skip the hello. Deal."
    - "Got a bus in three minutes. Plenty."
    - "Already warmed up. Ran here. Twice."
    - say: "{name}. You? Great. Friends now. Deal."
      when: met is 0
    - say: "Again! Yes! Why'd we even stop?"
      when: rematch
    - say: "Game {met} done, next, next, next."
      when: rematch and met >= 3
    - say: "You beat me last time. Slowly. That's the worst part."
      when: last is lost
    - say: "Beat you last time. Didn't stay for the end."
      when: last is won
    - say: "{days} DAYS, {other}. I counted the seconds."
      when: days >= 3
    - say: "{their_streak} straight to you. Fine. I'll go faster."
      when: their_streak >= 3
    - say: "Lapped you {streak} times running. Need a water break?"
      when: streak >= 3
    - say: "{my_wins}-{your_wins} me. No time to gloat. Gloat."
      when: lead >= 1 and met >= 3
    - say: "{your_wins}-{my_wins} you. Head start, that's all."
      when: lead <= -1 and met >= 3
    - say: "{my_wins} all. Hate ties. Shoes have velcro."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "Yours now. Next!"
    - "Hot potato!"
    - "Catch, {other}."
    - "Had it a whole second. Bored."
    - "Express delivery. Don't sign."
    - say: "You again. You're just closest."
      when: times >= 2
    - say: "Last life. No brakes."
      when: lives is 1
    - say: "Get it off get it off get it off."
      when: mood is nervous
    - say: "Was it good? Too late. Panicked."
      when: mood is nervous
    - say: "Didn't look. Just wanted something to move."
      when: mood is bored
  robbed:
    - "Take it take it take it."
    - "Could've done that quicker, {other}."
    - "Didn't even learn its name."
    - "Finally, something happened."
    - "Relay! Nice handoff."
    - say: "{times} times, {other}. Get a new route."
      when: times >= 3
    - say: "Last life and you cut in line?"
      when: lives is 1
    - say: "Gah! Don't DO that, {other}."
      when: mood is nervous
    - say: "Sure. Take it. Are we nearly there?"
      when: mood is bored
  blocked:
    - "Oh, come ON."
    - "Red light. Hate red lights."
    - {say: "Who parks a King there?", when: king}
  blocker:
    - "Nope. Next."
    - "Road closed, {other}."
    - {say: "King. Bounce. Moving on.", when: king}
  kept:
    - "Keep. Go. Your turn. Go."
    - "Swapping takes too long."
    - "Done. Was done before you asked."
    - "Pass. Is that a record? Felt like a record."
    - say: "Fine. It's fine. Leg always does this."
      when: mood is nervous
    - say: "Keep. Swap. Whichever ends this."
      when: mood is bored
  cut:
    - "Top card. Gimme."
    - "Shortcut!"
    - say: "Can't look. Looked. Can't look."
      when: mood is nervous
  lost_life:
    - "Whatever. Deal."
    - "Lost a life. Personal best time, though."
    - "Tripped. Up again. Go."
    - "{card}? Didn't read it."
    - "Fewer lives, less to carry."
    - "Bad baton, {other}. BAD baton."
    - say: "One life. Good. Sprint finish."
      when: lives is 1
    - say: "Good. One closer to outside."
      when: mood is bored
  saw_loss:
    - "Sad. Very sad. Done being sad? Deal."
    - "Walk it off, {other}. Run it off, actually."
    - "{card}. Yep. Saw. Next."
    - say: "Last life, {other}. Bell lap!"
      when: their_lives is 1
    - say: "Not me? Not me. Breathe. No time. Skip it."
      when: mood is nervous
    - say: "Lose the rest too, {other}. Missed two buses."
      when: mood is bored
  slap_won:
    - "Too slow!"
    - "Blink and it's gone."
    - "Zoom."
    - "Had time for a snack on the way."
    - "Mine. Sorry. Not sorry. No time."
    - "Saw the {pattern} before the cards did."
    - "That bang you heard? Came after."
    - say: "{pile} cards. Ugh. Heavy."
      when: pile >= 10
    - say: "Sandwich. To go."
      when: pattern is sandwich
    - say: "Got one got one. Still alive. Next."
      when: mood is nervous
    - say: "Oh. Right. Still playing."
      when: mood is bored
  close_race:
    - say: "{margin} ms. Practically a week."
      when: margin <= 40
    - "Nice view of my hand, {other}?"
  slap_late:
    - "My sleeve caught."
    - "Headwind."
    - "So THAT's what late feels like. Itchy."
    - "False start, {other}! Had to be!"
    - say: "{margin} ms?! Cutting my nails shorter. No, longer."
      when: margin <= 40
    - say: "No no no. Needed that, {other}."
      when: mood is nervous
    - say: "Was looking out the window. There's a pigeon."
      when: mood is bored
  saw_slap:
    - "Missed it. Was living in next week."
    - "Okay, {other}. Okay. Quick-ish."
    - "Let that one go. Tying my shoe."
    - say: "{ms} ms. Who's your coach?"
      when: ms <= 450
    - say: "{pile} cards. That'll slow you down. Good."
      when: pile >= 10
    - say: "Running out. Cards. Time. Fingernails."
      when: mood is nervous
    - say: "Was that one? Stopped watching ages ago."
      when: mood is bored
  false_slap:
    - "Just warming up."
    - "It was nearly one."
    - "Not wrong. Early."
    - say: "Twitched. Sorry. All twitch now."
      when: mood is nervous
    - say: "Hand went without me."
      when: mood is nervous
  saw_false_slap:
    - "Ha! Wrong. Good speed, though."
    - "Hey, {other}. That's MY move."
  challenge_won:
    - "Took long enough."
    - "Won by waiting. Feel ill."
    - "Thanks {other} great game what's next."
    - "Scoop. Stack. Go."
    - say: "{pile} cards, one at a TIME. I aged."
      when: pile >= 8
    - say: "More cards. Great. More GAME."
      when: mood is bored
  challenge_lost:
    - "Ran out of flips. Never run out of run."
    - "Have 'em. Just hurry."
    - "Counting cards out is SO slow, {other}."
    - "Pit stop. Back soon."
    - say: "Not those! Was USING those!"
      when: mood is nervous
    - say: "Have them. Counted the ceiling tiles. Twice."
      when: mood is bored
  out:
    - "Out! Beat the traffic."
    - "Finished! That's the same as winning, right?"
    - "Bye. Already gone. This is an echo."
  saw_out:
    - "Done already, {other}? Jealous."
    - "One less turn to wait for. No offense."
  won:
    - "Tape, broken. Shoes, smoking."
    - "Won. Victory lap. Did it. Again?"
    - "Mail me the trophy."
    - "Speech: thanks. End of speech."
    - say: "Last to first! Love a late kick."
      when: comeback
    - say: "{my_wins}-{your_wins}, {other}. Write it down, I can't stop."
      when: met >= 3
  lost:
    - "Good game rematch good game REMATCH."
    - "Tortoise, hare, yeah, heard it. Never the ending."
    - "You won, {other}. I finished sooner, inside."
    - "Over it. Wow, that was fast."
    - say: "{their_streak} in a row, {other}? Buying faster shoes."
      when: their_streak >= 2
  drew:
    - "A draw? All that TIME for a DRAW?"
    - "No winner. Fine. I finished first anyway."
    - "Tie. Hate ties. Slow to put on."
  banter:
    - say: "Miss {other}, could you knit FASTER?"
      when: other is mabel
      cue: knit_faster
    - say: "{other}. You missed my race. Won by a mile."
      when: other is otto
      cue: snail
    - say: "{other}! Your alarm's been ringing since Tuesday."
      when: other is doze
      cue: alarm
    - say: "{other}. Shorter speeches. Please. Begging."
      when: other is pip
      cue: speeches
    - say: "Still going? I've grown a beard, {other}."
      when: mood is bored
    - say: "Not scared. Vibrating. Different thing."
      when: mood is nervous
    - say: "Don't look at me, {other}. Face is leaking."
      when: mood is nervous
    - say: "Not even reading the cards now. Just so you know."
      when: mood is bored
  reply:
    - say: "Read the cover, Miss {other}. Got the gist."
      when: cue is school
    - say: "Went. Came back. Pay up."
      when: cue is race
    - say: "Can't sit. Tried it once. Nothing happened."
      when: cue is sit_down
    - say: "Four pages, {other}. Read one word. It was \"I\"."
      when: cue is memoir
mannerisms:
  high: [bounces in his seat, "says \"go go go\"", stops jiggling]
  low: [groans, taps his watch, chews his sleeve]
  idle: [reties a shoelace, eyes the door, jogs on the spot]
