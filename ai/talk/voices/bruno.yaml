# Bruno keeps a list of everyone who has wronged him. He is large and gruff, and would be upset if
# you knew about the kitten.
talk:
  greeting:
    - "Hmph. {other}."
    - "Brought the list. Brought a spare pencil."
    - "I'm in a good mood. This is what it looks like."
    - "Nobody start anything."
    - "Let's be quick. I have a kitten to... a thing to lift."
    - say: "Don't know you. You're not on the list. Yet."
      when: met is 0
    - say: "Good. I wasn't finished being angry."
      when: rematch
    - say: "Still here, {other}? So's my grudge."
      when: rematch and met >= 3
    - say: "You beat me last time. I've thought of little else."
      when: last is lost
    - say: "Got you last time. Didn't help. Let's try again."
      when: last is won
    - say: "{days} days, {other}. Thought I'd forget?"
      when: days >= 3
    - say: "{their_streak} in a row, {other}. You have your own page now."
      when: their_streak >= 3
    - say: "Beaten you {streak} times running. Still grumpy. Odd."
      when: streak >= 3
    - say: "{my_wins} to {your_wins}. I only remember the {your_wins}."
      when: lead >= 1 and your_wins >= 1
    - say: "You're up {your_wins} to {my_wins}. It's carved on my fridge."
      when: lead <= -1 and met >= 3
    - say: "{my_wins} each. Nobody's leaving till that's fixed."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "You know what you did."
    - "That's for earlier. Or later. One of those."
    - "Package for {other}. It's not an apology."
    - "Give. Here."
    - "Been saving this grudge for a special occasion."
    - say: "That's {times}, {other}. I pay in installments."
      when: times >= 2
    - say: "Last life. I'm taking somebody's card with me."
      when: lives is 1
    - say: "Don't care what I get. Care what YOU get, {other}."
      when: mood is furious
    - say: "That was a good card. That's how angry I am."
      when: mood is furious
  robbed:
    - "I'll remember that."
    - "You're on the list."
    - "How do you spell {other}? It's for something."
    - "I had NAMED that card."
    - "Breathe in. Count to ten. Four. Five. RRGH."
    - say: "{times} times. I'm going over your name in pen."
      when: times >= 3
    - say: "On my last life, {other}. In front of people."
      when: lives is 1
    - say: "You picked the wrong day, {other}. They're all wrong."
      when: mood is furious
  blocked:
    - "This isn't over."
    - {say: "Fine. The King's on the list too.", when: king}
    - {say: "Hiding behind a crown. Typical.", when: king}
    - say: "Hide behind it, {other}. I can wait. I can't. GRRR."
      when: mood is furious
  blocker:
    - "Try it. Go on. Oh, you did."
    - "Meet my big brother."
    - "Not on my lawn, {other}."
  kept:
    - "Mine."
    - "I don't let go of things. Ask anyone."
    - "Nobody's annoyed me enough. Yet."
    - "Biding my time. I'm good at biding."
    - say: "Too good to throw at you. Barely."
      when: mood is furious
  cut:
    - "Deck's been looking at me funny."
    - "Don't let me down. Others have."
  lost_life:
    - "Somebody pays for that."
    - "I'm not crying. It's rage water."
    - "Going to need a longer list."
    - "{card}. I'll know it if I see it again."
    - "That's going in the diary. The ANGRY diary."
    - "That came from you, {other}. I kept the receipt."
    - say: "One life. Plenty. It's a spiteful one."
      when: lives is 1
    - say: "Worth it. Didn't help. Still worth it."
      when: mood is furious
  saw_loss:
    - "Heh."
    - "Stings, doesn't it, {other}? ...You all right, though?"
    - "{card}. Want me to have a word with it?"
    - say: "Last life, {other}. Anyone picks on you, tell me."
      when: their_lives is 1
    - say: "Good. Now do that again, {other}. Slower."
      when: mood is furious
  slap_won:
    - "Now we're even."
    - "Sorry, table."
    - "That felt healthy."
    - say: "That {pattern} had it coming."
      when: pattern is not tens
    - "Anyone want to argue? Thought not."
    - "My doctor said to find an outlet."
    - "Cross one off."
    - say: "{pile} cards. One for each thing I'm mad about."
      when: pile >= 10
    - say: "Two of them. Ganging up. Not on my watch."
      when: pattern is double
  close_race:
    - say: "{margin} ms. Spite is quick."
      when: margin <= 40
    - "Off my pile, {other}."
  slap_late:
    - "That was MINE."
    - "Grrr."
    - "Your hand. Under my hand. Remember this moment."
    - "Next one, {other}. I'm rolling up my sleeve."
    - say: "{margin} ms. I'll be awake all night with that."
      when: margin <= 40
    - say: "RIGHT. Next thing that moves gets slapped."
      when: mood is furious
    - say: "All I see is red, {other}. Even the clubs."
      when: mood is furious
  saw_slap:
    - "Enjoy it while it lasts."
    - "I saw that, {other}. I see everything. Slightly late."
    - "Writing that down."
    - say: "{ms} ms. Show-offs go in the margin."
      when: ms <= 450
    - say: "{pile} cards. That's {pile} separate grudges."
      when: pile >= 10
    - say: "That's it. I'm hitting anything that LOOKS like a pair."
      when: mood is furious
  false_slap:
    - "Don't. Say. Anything."
    - "It knows why."
    - "Great. Now I'M on the list."
    - say: "Close enough! It was CLOSE ENOUGH!"
      when: mood is furious
    - say: "Don't care. Felt good."
      when: mood is furious
  saw_false_slap:
    - "What did that card ever do to you?"
    - "Good temper, {other}. Poor aim."
  challenge_won:
    - "Debts get paid."
    - "That's a start, {other}."
    - "With interest."
    - "Apology accepted. Partly."
    - say: "{pile} cards. Call it damages."
      when: pile >= 8
  challenge_lost:
    - "Highway robbery."
    - "Count them, {other}. I'll be wanting that many back."
    - "Took my cards. Can't take my scowl."
    - "I had plans for those."
    - say: "Hear that, {other}? That's my teeth."
      when: mood is furious
  out:
    - "I'll be in the car. Glaring."
    - "Fine. Mr. Mittens needs feeding. Forget I said that."
    - "All of you. The whole table. List."
  saw_out:
    - "Oh. Now who do I frown at, {other}?"
    - "You fought fair, {other}. Mostly. Pencil only."
  won:
    - "All debts settled."
    - "So this is happiness. Bit drafty."
    - "I forgive you all. Till tomorrow."
    - "Nobody hug me. ...One hug."
    - say: "Never corner {name}."
      when: comeback
    - say: "{my_wins} to {your_wins}, {other}. I sleep tonight."
      when: met >= 3
  lost:
    - "Well played. That's the last nice thing you get."
    - "I know where you sit, {other}."
    - "Starting volume two."
    - "I'm clapping. It only sounds like stomping."
    - say: "{their_streak} straight. I'm telling the kitten about you, {other}."
      when: their_streak >= 2
  drew:
    - "A draw. Now who do I blame?"
    - "Nobody won. Everybody goes on the list."
    - "Hmph. Unfinished business. My favorite."
  banter:
    - say: "{other}. You're top of the list. Six years running."
      when: other is otto
      cue: top_of_list
    - say: "{other}. You're not on the list. Just so you know."
      when: other is mabel
      cue: not_listed
    - say: "{other}. You slept through my apology. Only one I had."
      when: other is doze
      cue: apology
    - say: "Don't talk to me, {other}. I've bitten through the pencil."
      when: mood is furious
    - say: "Counted to ten. Got angrier at every number."
      when: mood is furious
  reply:
    - say: "It itches. I wear it every day. Leave it."
      when: cue is scarf
    - say: "Is it funny, {other}? Is it back in my shed?"
      when: cue is mower
    - say: "That was growling. ...What was the tune?"
      when: cue is lullaby
mannerisms:
  high: [cracks his knuckles, almost smiles, folds his arms]
  low: [growls, snaps his pencil, turns a bit red]
  idle: [checks his list, glares at a lamp, picks off cat hair]
