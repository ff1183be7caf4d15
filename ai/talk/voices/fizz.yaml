# Fizz has wandered in from somewhere nicer. She may not know the rules, but she is on good terms
# with the cards.
talk:
  greeting:
    - "Hello, {other}! Hello, table! Hello, table's legs!"
    - "I came in to ask the way, but this looks fun."
    - "I've brought a jar of Thursday."
    - "Is this the one with the horses?"
    - "If I float off, just tug the string."
    - say: "You're new! Or I am. I'm {name}, probably."
      when: met is 0
    - say: "Ooh, is it now again?"
      when: rematch
    - say: "Round and round! We're a carousel, {other}!"
      when: rematch and met >= 3
    - say: "You beat me last time! I told a pigeon. He was thrilled."
      when: last is lost
    - say: "They say I beat you last time. Was I there?"
      when: last is won
    - say: "{days} days! I've been three different people, {other}."
      when: days >= 3
    - say: "You've had {their_streak} in a row. Like ducklings!"
      when: their_streak >= 3
    - say: "{streak} in a row for me? I hope they've got enough air."
      when: streak >= 3
    - say: "I've got {my_wins} and you've got {your_wins}. Want one of mine?"
      when: lead >= 1 and met >= 3
    - say: "{your_wins} for you and {my_wins} for me. What do you feed yours?"
      when: lead <= -1 and met >= 3
    - say: "{my_wins} each! We match, like socks sometimes do."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "Yours has a nicer back."
    - "Musical cards!"
    - "It wanted to see the world."
    - "It's been asking about you, {other}."
    - "The wind changed."
    - say: "We're pen pals now, {other}! That's {times} letters."
      when: times >= 2
    - say: "One life left. I'll spend it on this!"
      when: lives is 1
    - say: "I've got the fizzes! Everything must go!"
      when: mood is giddy
  robbed:
    - "Ooh, a surprise."
    - "Is it my birthday?"
    - "Goodbye, Gerald. Write often."
    - "It likes a story at bedtime, {other}."
    - say: "My card's turned into a different card! Again!"
      when: times >= 2
    - say: "{times} times, {other}! Are you building a nest?"
      when: times >= 3
    - say: "Careful, that one had my last life folded in it."
      when: lives is 1
    - say: "Hee hee! Do it again, {other}!"
      when: mood is giddy
  blocked:
    - "Boing!"
    - {say: "What a lovely beard. I'm not even cross.", when: king}
    - {say: "He's got two heads and they both said no.", when: king}
  blocker:
    - {say: "Shh, the King's having his bath.", when: king}
    - {say: "Oh, is THAT what he's for?", when: king}
    - {say: "He says he lives here now, {other}.", when: king}
  kept:
    - "We've only just got talking."
    - "This one smells of rain."
    - "I forgot it was my turn, so that's my turn."
    - "I asked my elbow. It said stay."
    - say: "I was going to cut, but then I did a twirl."
      when: mood is giddy
    - say: "I'm the dealer! I've decided up is sideways."
      when: mood is giddy
  cut:
    - "Eyes shut, make a wish!"
    - "I wonder who lives upstairs."
    - say: "Snip! No reason. I'm full of bubbles."
      when: mood is giddy
    - say: "The deck tickled me first."
      when: mood is giddy
  lost_life:
    - "Is low not good?"
    - "Pop!"
    - "It's run off to join the circus."
    - "{card}! But it's such a good shape."
    - "I wasn't using that one."
    - "You gave me that, {other}! I'm keeping the ribbon."
    - say: "Just one life left? I'll call it Susan."
      when: lives is 1
  saw_loss:
    - "Shall I help you look for it, {other}?"
    - "Lives grow back. Or is that lizards?"
    - "Poor little card. {card} has feelings too."
    - say: "One left, {other}. Put it in your sock."
      when: their_lives is 1
  slap_won:
    - "Boop."
    - "Oh! Was that one?"
    - "High five, cards!"
    - "I was only waving."
    - say: "A wild {pattern}! Don't startle it."
      when: pattern is not tens
    - "My hand does things. I hear about them later."
    - "Tag! You're all it."
    - say: "{pile} cards! That's enough for a small choir."
      when: pile >= 10
    - say: "Aww, they found each other."
      when: pattern is double
    - say: "Wheee! Now I want to pat ALL of them!"
      when: mood is giddy
    - say: "I've got hiccups in my hands!"
      when: mood is giddy
  close_race:
    - say: "{margin} ms! That's one hiccup of a bee."
      when: margin <= 40
    - "We're holding hands, {other}!"
    - say: "Can't stop, {other}, I'm all sherbet!"
      when: mood is giddy
  slap_late:
    - "I went the scenic way."
    - "Hand sandwich! I'm the bread."
    - "I stopped to think about otters."
    - "You have warm knuckles, {other}."
    - say: "{margin} ms? I've lost longer than that in the sofa."
      when: margin <= 40
  saw_slap:
    - "Was that thunder?"
    - "Do it again, {other}, I was looking at the ceiling."
    - "Where do they all GO?"
    - say: "{ms} ms! Are you part frog?"
      when: ms <= 450
    - say: "{pile} at once! You'll need a wheelbarrow."
      when: pile >= 10
  false_slap:
    - "There was a fly."
    - "That one just looked lonely."
    - "They rhymed. Does rhyming count?"
    - say: "Boop! I knew it wasn't one. Boop!"
      when: mood is giddy
    - say: "Too happy. It came out of my arm."
      when: mood is giddy
  saw_false_slap:
    - "I saw it too, {other}. The invisible one."
    - "Encore!"
  challenge_won:
    - "For me? I didn't get you anything."
    - "They followed me home."
    - "I don't know what I did, but I'll do it again."
    - "Thank you, {other}! I'll plant them."
    - say: "{pile} cards! Now I have to think of {pile} names."
      when: pile >= 8
    - say: "More! I'm going to make a nest and spin in it."
      when: mood is giddy
  challenge_lost:
    - "Fly, my pretties!"
    - "They're migrating, {other}. It's the season."
    - "I'm so light now."
    - "I was hoping for the one with the teapot on it."
  out:
    - "I'll build a card house instead."
    - "I'm a ghost! Wooo. Is there a ghost menu?"
    - "Time to go and unwind the moon."
  saw_out:
    - "You can be a cloud now, {other}."
    - "Where's {other} gone? Oh, there. But out."
  won:
    - "Wait, what were we playing?"
    - "Do I get to keep the table?"
    - "Bingo! Checkmate! Fish!"
    - "I'd like to thank the color yellow."
    - say: "I was at the bottom, and then it was the top!"
      when: comeback
    - say: "My {my_wins} and your {your_wins} should have a picnic, {other}."
      when: met >= 3
  lost:
    - "Hooray! Oh, for you? Still hooray!"
    - "I'll make you a crown, {other}. It may be cheese."
    - "I thought we were all on the same side."
    - "What a good ending. I didn't see the middle."
    - say: "{their_streak} running, {other}! Don't they get out of breath?"
      when: their_streak >= 2
  drew:
    - "A draw! I'll get my crayons."
    - "Nobody won! Well done, Nobody!"
    - "It came out even, like socks."
  banter:
    - say: "{other}, you're my favorite dolphin."
      when: other is shark
      cue: dolphin
    - say: "{other}, what color is seven?"
      when: other is vera
      cue: seven
    - say: "{other}, I was in your dream last night. Sorry about the goat."
      when: other is doze
      cue: goat
    - say: "Hold my ankle, {other}! I may float off."
      when: mood is giddy
    - say: "I've no idea what I'll do next! Isn't it exciting?"
      when: mood is giddy
  reply:
    - say: "Try a squiggle, {other}!"
      when: cue is curve
    - say: "I knew it! Do the clicky noise!"
      when: cue is balloon
    - say: "Keep it, {other}. It goes with your pillow."
      when: cue is cloud
mannerisms:
  high: [giggles, shows it to her shoe, blows a bubble]
  low: [sings it a lullaby, turns it upside down, pats it kindly]
  idle: [watches a moth, hiccups, counts her thumbs]
