# Doze came for the comfortable chairs. He gets to the end of most sentences.
talk:
  greeting:
    - "Mm. Is it... morning, {other}?"
    - "Wake me if it's my turn. Gently."
    - "I wore my best pajamas."
    - "Don't mind me. I play lying down."
    - "Nice table. Soft. Like a... mm."
    - say: "I'm {name}. Pleased to... to meet... zzz."
      when: met is 0
    - say: "Another? I'd only just got the blanket right."
      when: rematch
    - say: "Is this the same game... or a different one?"
      when: rematch and met >= 3
    - say: "Heard you beat me last time. Sounds tiring."
      when: last is lost
    - say: "Dreamed I beat you last time. Oh... I did?"
      when: last is won
    - say: "{days} days, {other}? Good nap, that."
      when: days >= 3
    - say: "{their_streak} in a row to you. Like sheep... over a gate..."
      when: their_streak >= 3
    - say: "{streak} running against you. Imagine if I woke up."
      when: streak >= 3
    - say: "{my_wins} to {your_wins}, to me. Who's been playing my cards?"
      when: lead >= 1 and met >= 3
    - say: "You're ahead, {your_wins} to {my_wins}. Early bird... keep the worm."
      when: lead <= -1 and met >= 3
    - say: "{my_wins} each. Nice and level. Like a mattress."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "Just turning the pillow over."
    - "This one's lumpy."
    - "Hold this, {other}... while I yawn."
    - "That's my exercise for the week."
    - "Was reaching for the lamp."
    - say: "You again, {other}... you're on my good side."
      when: times >= 2
    - say: "Last life? I'm up! I'm UP."
      when: lives is 1
    - say: "Had to be really bad... to wake me."
      when: mood is drowsy
  robbed:
    - "Mm? Take it."
    - "Leave the blanket, though."
    - "Is that the tooth fairy?"
    - "That was my bookmark, {other}."
    - "Room service... how nice."
    - say: "{times} times, {other}. Some of us are trying to sleep."
      when: times >= 3
    - say: "Not on my last life... I'd have to sit up."
      when: lives is 1
    - say: "Plenty more lives... help yours... zzz."
      when: mood is drowsy
  blocked:
    - "All that way... for nothing."
    - "Bumped into the dresser."
    - {say: "King size. Lucky you.", when: king}
  blocker:
    - "Do not disturb."
    - {say: "He takes my calls.", when: king}
    - "Come back after lunch, {other}. Next week's."
  kept:
    - "Too far to reach."
    - "Zzz... that means keep."
    - "We're both comfy now."
    - "I'll sleep on it."
    - say: "Lives to spare... this'll do. Whatever it is."
      when: mood is drowsy
    - say: "Didn't turn it over. Looked... peaceful."
      when: mood is drowsy
  cut:
    - "Something from the fridge..."
    - "One from the top bunk."
  lost_life:
    - "Five more minutes."
    - "Was that the alarm?"
    - "Fell out of bed. It happens."
    - "{card}... I thought it was a bad dream."
    - "One sheep got away..."
    - "Crumbs in my bed, {other}. That's what that was."
    - say: "One life. Right. Where's my coffee?"
      when: lives is 1
    - say: "Mm. Had a spare. Zzz."
      when: mood is drowsy
  saw_loss:
    - "Take a nap, {other}. Works for me."
    - "Could you lose more... quietly?"
    - say: "{card}. Low... like a nice hammock."
      when: card <= 5
    - say: "Last life, {other}. Don't stay up worrying."
      when: their_lives is 1
    - say: "You're going all blurry, {other}... it's nice."
      when: mood is drowsy
  slap_won:
    - "I was only stretching."
    - "Thought it was the snooze button."
    - "My arm fell off the chair."
    - say: "A {pattern}? In my sleep. Really."
      when: pattern is not tens
    - "Ow. Loud. Who did that? Oh."
    - "There. Now I've earned a nap."
    - "Sleepwalking... but with hands."
    - say: "{pile} cards. That's nearly a pillow."
      when: pile >= 10
    - say: "Mm... midnight sandwich."
      when: pattern is sandwich
    - say: "Zzz... mine... zzz."
      when: mood is drowsy
  close_race:
    - say: "By {margin} ms? Could have slept {margin} longer."
      when: margin <= 40
    - "Beaten by me, {other}. You must be exhausted."
  slap_late:
    - "Did I miss something?"
    - "That was for the one before."
    - "My hand set off... some time ago."
    - "You're so awake, {other}. Does it hurt?"
    - say: "Only {margin} ms? Dangerously alert, for me."
      when: margin <= 40
    - say: "So far ahead... might just... lie down here."
      when: mood is drowsy
  saw_slap:
    - "Wha... who's at the door?"
    - "Slippers, {other}. Wear slippers on your hands."
    - "I saw it. I just didn't want to get involved."
    - say: "{ms} ms... I take longer to blink. Much longer."
      when: ms <= 450
    - say: "{pile} cards... all that carrying."
      when: pile >= 10
    - say: "Have those, {other}. My eyes were... shut."
      when: mood is drowsy
    - say: "Such a big soft stack... can't see over it."
      when: mood is drowsy
  false_slap:
    - "It matched in the dream."
    - "Just plumping it up."
    - "Sorry. That was my forehead."
  saw_false_slap:
    - "You woke me... for that?"
    - "Seeing things, {other}. Try an early night."
  challenge_won:
    - "My favorite kind. No moving."
    - "Just pile them on top of me."
    - "Breakfast in bed. Thanks, {other}."
    - "Did I do that? Good."
    - say: "{pile} cards. Warm, aren't they."
      when: pile >= 8
    - say: "Another blanket... that's done it. Night night."
      when: mood is drowsy
  challenge_lost:
    - "Hey... my covers."
    - "Tuck them in for me, {other}."
    - "All that flipping... and for what."
    - "Turn the light off as you go."
    - say: "Plenty left... slap what you like... I won't see."
      when: mood is drowsy
  out:
    - "At last. Bed."
    - "Best thing that's happened all... zzz."
    - "Night night, everyone."
  saw_out:
    - "Lucky you, {other}. Take the sofa."
    - "Sweet dreams, {other}. I can recommend some."
  won:
    - "Had the nicest dream."
    - "Put the cup by the bed. With cocoa in."
    - "You snooze, you... win, apparently."
    - "Everyone else just tired themselves out."
    - say: "Slow starter. Always was."
      when: comeback
    - say: "{my_wins} to {your_wins}, {other}. Don't clap. Too loud."
      when: met >= 3
  lost:
    - "Oh, is it over? Oh, good."
    - "Well done, {other}. I'd stand, but... no."
    - "I'll get my revenge. Tomorrow. Afternoon."
    - "Second wind never came. Nor the first."
    - say: "{their_streak} in a row, {other}. When do you rest?"
      when: their_streak >= 2
  drew:
    - "A draw... like curtains. Lovely."
    - "No winner... no speeches. Good."
    - "So we could all have... stayed in bed."
  banter:
    - say: "{other}... sit down. You're making a draft."
      when: other is dash
      cue: sit_down
    - say: "{other}... you left a cloud in my room."
      when: other is fizz
      cue: cloud
    - say: "Thanks for the lullaby, {other}."
      when: other is bruno
      cue: lullaby
    - say: "Just resting my eyes, {other}. Both. For a while."
      when: mood is drowsy
    - say: "Nothing to worry about... so I've stopped... looking."
      when: mood is drowsy
  reply:
    - say: "That's an alarm? I thought it was our song."
      when: cue is alarm
    - say: "He can stay. He's very warm."
      when: cue is goat
    - say: "It was a lovely apology. So soothing."
      when: cue is apology
mannerisms:
  high: [snores happily, sinks in his chair, hugs his pillow]
  low: [opens one eye, sits up, "mumbles \"uh-oh\""]
  idle: [yawns, loses a slipper, nods off]
