# Vera treats each game as an experiment, and the other players as its subjects. She is fond of
# them, to two decimal places.
talk:
  greeting:
    - "Trial begins. Please behave typically."
    - "Good day, {other}. I have a fresh notebook."
    - "I have already played this game in my head. It went well."
    - "Ignore the clipboard."
    - "I have counted the cards. Twice, for pleasure."
    - say: "A new subject. State your name and dominant hand."
      when: met is 0
    - say: "A repeat trial. How rigorous of you."
      when: rematch
    - say: "That is {met} samples. I may publish."
      when: rematch and met >= 3
    - say: "You beat me last time. I have filed it under anomalies."
      when: last is lost
    - say: "Our last result favored me. Let us see if it replicates."
      when: last is won
    - say: "A gap of {days} days, {other}. My graph has a hole in it."
      when: days >= 3
    - say: "{their_streak} consecutive defeats. I must revise my theory of you."
      when: their_streak >= 3
    - say: "{streak} in succession. At this point it is a law of nature."
      when: streak >= 3
    - say: "The data stand at {my_wins} to {your_wins}. I merely report them."
      when: lead >= 1 and met >= 3
    - say: "You lead {your_wins} to {my_wins}. The sample is still small."
      when: lead <= -1 and met >= 3
    - say: "{my_wins} and {your_wins}. Pleasingly symmetrical."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "Nothing personal. Only arithmetic."
    - "Changing one variable."
    - "Hold this, {other}. It is for science."
    - "See appendix B for my reasons."
    - "The equation needed balancing."
    - say: "Repeating the procedure on the same subject."
      when: times >= 2
    - say: "With one life, the formula has a footnote."
      when: lives is 1
    - say: "Carry the one... which one? Take it, {other}."
      when: mood is rattled
    - say: "I have lost track of what I gave to whom."
      when: mood is rattled
  robbed:
    - "Noted."
    - "You have contaminated my sample."
    - "Interesting. You did that with your left eyebrow up."
    - "I predicted that, {other}. It is in this envelope."
    - "Please show your work."
    - say: "That is {times} times, {other}. I call that a trend."
      when: times >= 3
    - say: "An intrusion, at my last life. Pulse: slightly raised."
      when: lives is 1
    - say: "Wait. Was that higher or lower? I did not write it down."
      when: mood is rattled
  blocked:
    - "There are four of those. I had hoped elsewhere."
    - "Hypothesis rejected."
    - "An immovable object. I had only read about them."
  blocker:
    - "Your application has been declined."
    - {say: "Thirteen. I refer you to the number line.", when: king}
    - "Equal and opposite reaction, {other}."
  kept:
    - "I shall be the control group."
    - "Doing nothing is also a method."
    - "Carry the one, and... no."
    - "I am watching faces. Do go on."
    - say: "One moment. I have divided by zero somewhere."
      when: mood is rattled
  cut:
    - "Drawing a random sample."
    - "Let us consult the unknown."
    - say: "I am reduced to guessing. Do not tell the faculty."
      when: mood is rattled
  lost_life:
    - "Within the margin of error."
    - "The decision was right. The universe was wrong."
    - "A negative result is still a result."
    - "{card}. I shall need the red pen."
    - "Subtract one. I dislike subtraction."
    - "Source of error identified: {other}."
    - say: "One life. At least it is easy to count."
      when: lives is 1
  saw_loss:
    - "On a scale of one to ten, {other}, how was that?"
    - "Somebody had to. I can prove it."
    - "{card}. Yes, that would do it."
    - say: "You are down to one, {other}. That is not even prime."
      when: their_lives is 1
    - say: "That was not predicted either. Nothing is, any more."
      when: mood is rattled
  slap_won:
    - "Right on schedule."
    - "Cards have habits."
    - "Distance over time."
    - say: "One {pattern}, labeled and bottled."
      when: pattern is not tens
    - "{ms} milliseconds. I shall plot that."
    - "Force was applied. Results followed."
    - "Which was to be demonstrated."
    - say: "{pile} specimens in one jar."
      when: pile >= 10
    - say: "Two alike, with a filling. A classic structure."
      when: pattern is sandwich
  close_race:
    - say: "A margin of {margin} ms. Small, but significant."
      when: margin <= 40
    - "I started earlier, {other}. That is the whole trick."
  slap_late:
    - "I knew first. My hand was informed later."
    - "I was checking my answer."
    - "Air resistance. I always leave it out."
    - "You peer-reviewed that rather sharply, {other}."
    - say: "{margin} ms. Kindly show me the instrument."
      when: margin <= 40
    - say: "Again? The model does not allow for again."
      when: mood is rattled
    - say: "I am still recalculating the last one, {other}."
      when: mood is rattled
  saw_slap:
    - "Subject shows a strong grabbing reflex."
    - "{ms} ms, {other}. Into the spreadsheet."
    - "I was observing. One cannot do both."
    - say: "{ms} ms is off my chart. I shall tape on more paper."
      when: ms <= 450
    - say: "{pile} cards. I have them all written down."
      when: pile >= 10
    - say: "I missed it entirely. I was staring at my sums."
      when: mood is rattled
    - say: "These results are impossible. Please stop having them."
      when: mood is rattled
  false_slap:
    - "I must have dropped a digit."
    - "I wish to retract that paper."
    - "A false positive. How embarrassing."
    - say: "I have snapped my pencil. And the spare."
      when: mood is rattled
  saw_false_slap:
    - "A bold claim, {other}, with no evidence."
    - "Fascinating. And what did you think you saw?"
  challenge_won:
    - "Input: patience. Output: cards."
    - "Your grant is gratefully received, {other}."
    - "As modeled."
    - "Accumulation is my favorite process."
    - say: "Plus {pile}. I do like a round of addition."
      when: pile >= 8
  challenge_lost:
    - "Cards are conserved. They are merely elsewhere."
    - "An outlier, {other}. Enjoy it."
    - "I had error bars for that. Somewhere."
    - "Adjusting the forecast downward."
    - say: "The data are wrong. All of the data."
      when: mood is rattled
  out:
    - "Zero. An elegant number."
    - "I shall continue as an observer."
    - "This concludes my funding."
  saw_out:
    - "Thank you for taking part, {other}. There is a survey."
    - "Removing {other} from the denominator."
  won:
    - "As calculated."
    - "The results will appear in the spring issue."
    - "I am experiencing joy. About seven units."
    - "Any questions? I have slides."
    - say: "Regression to the mean, and then past it."
      when: comeback
    - say: "Updating the table, {other}: {my_wins} to {your_wins}."
      when: met >= 3
  lost:
    - "Congratulations, {other}. May I measure your head?"
    - "Further research is needed."
    - "On average, I won."
    - "I have found the flaw in my model. It is you."
    - say: "{their_streak} in a row. That is no longer chance, {other}."
      when: their_streak >= 3
  drew:
    - "No significant difference. Splendid."
    - "Inconclusive. We shall need more funding."
    - "The null hypothesis sends its regards."
  banter:
    - say: "{other}, you won that quiz by half a mark. I appealed."
      when: other is pip
      cue: half_mark
    - say: "{other}, your system has failed in every trial."
      when: other is otto
      cue: sample
    - say: "{other}, I cannot fit a curve to you."
      when: other is fizz
      cue: curve
    - say: "My notes are upside down, {other}. Since when?"
      when: mood is rattled
    - say: "I have just added two and two. I got it on the third try."
      when: mood is rattled
  reply:
    - say: "The judge was your uncle, {other}."
      when: cue is quiz
    - say: "Rounded up, {other}, it is still zero."
      when: cue is chances
    - say: "Seven has no color, {other}. ...It is green. Obviously."
      when: cue is seven
mannerisms:
  high: [underlines something, caps her pen]
  low: [erases a number, wipes her glasses]
  idle: [studies your face, turns a page, sharpens a pencil]
