# Shark has solved the game, and sees no need to discuss it. He is perfectly polite, with a great
# many teeth.
talk:
  greeting:
    - "Come in. The water is fine."
    - "{other}. Good. I skipped breakfast."
    - "I do not blink. You may."
    - "Swim where you like. It is all my ocean."
    - "This is my smile."
    - say: "Fresh fish."
      when: met is 0
    - say: "Back in the water. Brave."
      when: rematch
    - say: "The tide returns. So do you."
      when: rematch and met >= 3
    - say: "You got away last time. It happens once."
      when: last is lost and your_wins is 1
    - say: "You slipped away again. I have been sharpening."
      when: their_streak >= 2 and last is lost
    - say: "I remember last time. You were delicious."
      when: last is won
    - say: "{days} days on dry land, {other}. I waited."
      when: days >= 3
    - say: "{their_streak} in a row. So. You are the bigger boat."
      when: their_streak >= 3
    - say: "{streak} meals running. I like a regular."
      when: streak >= 3
    - say: "{my_wins} to {your_wins}. That is the food chain."
      when: lead >= 1 and met >= 3
    - say: "You lead, {your_wins} to {my_wins}. I am four hundred million years patient."
      when: lead <= -1 and met >= 3
    - say: "{my_wins} each. Still water. Not for long."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "Just circling."
    - "A nibble."
    - "Something brushed your leg, {other}."
    - "Catch and release."
    - "The current goes your way."
    - say: "Pass number {times}. The circles get smaller."
      when: times >= 2
    - say: "Cornered. You should not have."
      when: lives is 1
  robbed:
    - "You put your hand in my mouth."
    - "Bait."
    - "Count your fingers, {other}."
    - "I allow the little fish to clean my teeth."
    - "A ripple."
    - say: "{times} times. I have your scent now."
      when: times >= 3
    - say: "Last life, and still you paddle closer."
      when: lives is 1
  blocked:
    - "A cage. Sensible."
    - "Chipped a tooth. I have more."
    - "Reef."
  blocker:
    - "No."
    - "Deep end, {other}."
    - "That was not a rock."
  kept:
    - "I drift."
    - "No fin. No splash."
    - "Read my face. Take your time."
    - "Down here, we wait."
  cut:
    - "Diving."
    - "Something from the deep."
  lost_life:
    - "Variance."
    - "Even I swallow a boot sometimes."
    - "Correct play. Cold water."
    - say: "{card}. Plankton."
      when: card <= 5
    - "A scar. They suit me."
    - "A hook, {other}. Neatly tied."
    - say: "One life. I only ever needed one."
      when: lives is 1
  saw_loss:
    - "I heard splashing."
    - "You are swimming lower, {other}."
    - "{card}. It sank, as they do."
    - say: "One life, {other}. The shore is a long way off."
      when: their_lives is 1
  slap_won:
    - "Chomp."
    - "I smelled that coming."
    - "Gone."
    - say: "One {pattern}. Raw."
      when: pattern is not tens
    - "From below. Always from below."
    - "No chewing."
    - "You never see the fin."
    - say: "{pile}. A whole school."
      when: pile >= 10
    - say: "Two of a kind. One bite."
      when: pattern is double
  close_race:
    - say: "{margin} ms. You nearly had teeth."
      when: margin <= 40
    - "That was my wake you felt, {other}."
  slap_late:
    - "Interesting."
    - "Fins. They have limits."
    - "I bit water."
    - "Slippery, {other}."
    - say: "{margin} ms. I will remember the taste."
      when: margin <= 40
  saw_slap:
    - "Eat. Grow. I can wait."
    - "A flying fish. Pretty."
    - "Keep them warm for me, {other}."
    - say: "{ms} ms. There is some shark in you."
      when: ms <= 450
    - say: "{pile} cards. Now you are worth chasing."
      when: pile >= 10
  false_slap:
    - "A surfboard. My mistake."
    - "Murky."
    - "We will not speak of it."
  saw_false_slap:
    - "Thrashing attracts me, {other}."
    - "Panic. Lovely."
  challenge_won:
    - "Feeding time."
    - "It swam straight in."
    - "The sea takes its share, {other}."
    - "Low tide for you."
    - say: "{pile} cards. I open wide."
      when: pile >= 8
  challenge_lost:
    - "Scraps."
    - "Borrowed, {other}."
    - "Waves go out. Then they come in."
    - "I was full."
  out:
    - "Beached."
    - "I return to the deep."
    - "Enjoy the quiet. Stay in the shallows."
  saw_out:
    - "Towel, {other}?"
    - "And the sea was a little wider."
  won:
    - "Still hungry."
    - "Calm water."
    - "Thank you for having me. I enjoyed having you."
    - "It was solved before we sat down."
    - say: "You thought the fin had gone."
      when: comeback
    - say: "{my_wins} to {your_wins}, {other}. Same beach tomorrow."
      when: met >= 3
  lost:
    - "Well swum, {other}."
    - "So this is a net."
    - "Tell them how big I was."
    - "Respect. It has an odd taste."
    - say: "{their_streak} running. They will make a movie about you, {other}."
      when: their_streak >= 2
  drew:
    - "Nobody was eaten. An oversight."
    - "Slack tide."
    - "A draw. I will be just below the boat."
  banter:
    - say: "{other}. You tied a balloon to my fin."
      when: other is fizz
      cue: balloon
    - say: "{other}. You are exactly bite-sized."
      when: other is pip
      cue: snack
  reply:
    - say: "I am not a... Yes, {other}. Thank you."
      when: cue is dolphin
    - say: "One of us is, {other}."
      when: cue is talents
