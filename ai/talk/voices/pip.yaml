# Pip is very small and very grand. Nothing has ever been his fault, and he is writing a memoir
# about it.
talk:
  greeting:
    - "You may sit, {other}."
    - "I have arrived. Do try to contain yourselves."
    - "No flash photography, please."
    - "I shall be playing left-handed, as a kindness."
    - "Ah, my audience."
    - say: "We have not met. How dreary that must have been for you."
      when: met is 0
    - say: "An encore? But of course."
      when: rematch
    - say: "You cannot get enough of me. It is a common complaint."
      when: rematch and met >= 3
    - say: "Our last game has been left out of my memoir."
      when: last is lost
    - say: "You will recall that I beat you. I have had it framed."
      when: last is won
    - say: "{days} days without me, {other}. How brave."
      when: days >= 3
    - say: "I have let you have {their_streak} in a row. Do not get used to it."
      when: their_streak >= 3
    - say: "{streak} running, {other}. One almost tires of the applause."
      when: streak >= 3
    - say: "It stands at {my_wins} to {your_wins}. I had a banner made."
      when: lead >= 1 and met >= 3
    - say: "{your_wins} to {my_wins}, they say. Scores are so vulgar."
      when: lead <= -1 and met >= 3
    - say: "{my_wins} each, though mine were of a finer quality."
      when: lead is 0 and met >= 2 and my_wins >= 1
  swapped:
    - "You'll thank me later."
    - "Touched by {name}. It will be worth something one day."
    - "I bestow this upon you, {other}."
    - "It clashed with my hat."
    - "Consider it a signed edition."
    - say: "Another gift, {other}. You are my favorite charity."
      when: times >= 2
    - say: "I am not worried. This is a perfectly calm hand."
      when: lives is 1
    - say: "Was that the good one? Which did you hand me? Bother."
      when: mood is rattled
    - say: "I am not flustered. I am giving things away grandly."
      when: mood is rattled
    - say: "I scarcely need to. Consider it a royal visit."
      when: mood is smug
  robbed:
    - "A souvenir? How sweet."
    - "Everyone wants what {name} has."
    - "I was about to dismiss it anyway."
    - "One usually makes an appointment, {other}."
    - "Guards! Oh. It is their day off."
    - say: "{times} times! This is becoming a fan club."
      when: times >= 3
    - say: "You would not dare. Oh. You have."
      when: lives is 1
    - say: "What? What did you give me? I was dabbing my brow."
      when: mood is rattled
    - say: "Do, {other}. I am too far ahead even to fib."
      when: mood is smug
  blocked:
    - "A cousin of mine. We do not speak."
    - "I was merely paying my respects."
    - "Outranked? There must be a misprint."
  blocker:
    - "Kneel."
    - "Have you met my friend?"
    - "We are not receiving visitors, {other}."
  kept:
    - "It is the best card, because I am holding it."
    - "One does not improve on perfection."
    - "I decline to participate, magnificently."
    - "I could swap. I could also wear brown."
    - say: "This is not perspiration. It is a finish."
      when: mood is rattled
    - say: "It may be dreadful. At my altitude, one hardly cares."
      when: mood is smug
    - say: "Swapping is for people who are behind."
      when: mood is smug
  cut:
    - "Bring me something from the cellar."
    - "Surprise me, deck. Few can."
    - say: "Which end of the deck does one... I knew that."
      when: mood is rattled
  lost_life:
    - "I meant to do that."
    - "A small donation to the less gifted."
    - "I shall be writing to the manufacturer."
    - "{card} is very fashionable abroad."
    - "Every great story needs a sad chapter."
    - "I shall name a very small puddle after you, {other}."
    - say: "One life. Is it warm in here? I am not asking for me."
      when: lives is 1
  saw_loss:
    - "How novel. What is it like?"
    - "Do not blame yourself, {other}. Allow me."
    - say: "{card}. I did not know they went that low."
      when: card <= 3
    - say: "A single life, {other}? How minimalist."
      when: their_lives is 1
    - say: "Ha! Ha. Yes. Might I have a glass of water?"
      when: mood is rattled
    - say: "How small you look from up here, {other}."
      when: mood is smug
  slap_won:
    - "Was that meant to be hard?"
    - "Do keep up."
    - "It is all in the wrist. My wrist."
    - "I shall pause here for gasps."
    - "The {pattern} came to me. They do, you know."
    - "Somebody paint this moment."
    - "And without creasing a cuff."
    - say: "{pile} new admirers."
      when: pile >= 10
    - say: "A sandwich! I mean: naturally, a sandwich."
      when: pattern is sandwich
    - say: "And I was not even hurrying. I have given that up."
      when: mood is smug
  close_race:
    - say: "{margin} ms. I like to give the crowd a thrill."
      when: margin <= 40
    - "You may tell your grandchildren you came in second."
  slap_late:
    - "I let you have that one."
    - "Fashionably late."
    - "I was posing."
    - "One does not snatch, {other}."
    - say: "{margin} ms is not losing. It is a rounding of the truth."
      when: margin <= 40
    - say: "Stop it, {other}. I cannot see for indignation."
      when: mood is rattled
    - say: "This chapter will not be in the memoir."
      when: mood is rattled
    - say: "The leader does not rush, {other}. He is waited for."
      when: mood is smug
  saw_slap:
    - "I do not stoop for just any pile."
    - "You have been studying me, {other}."
    - "Adequate. A little loud."
    - say: "{ms} ms. Rather showy, I thought."
      when: ms <= 450
    - say: "{pile} cards. Quantity is not everything."
      when: pile >= 10
    - say: "I do not do sandwiches. I do canapés."
      when: pattern is sandwich
    - say: "Where? Where was it? My monocle has steamed up."
      when: mood is rattled
    - say: "Keep it, {other}. I was admiring my stack."
      when: mood is smug
  false_slap:
    - "The cards were wrong."
    - "That was a demonstration of what not to do."
    - "I was knighting it."
    - say: "They are all swimming about. Make them stop."
      when: mood is rattled
  saw_false_slap:
    - "Oh, {other}. And in public."
    - "I shall pretend I did not see. Ha! I cannot."
  challenge_won:
    - "As foreseen."
    - "Your tribute is accepted, {other}."
    - "Leave them with my butler."
    - "They simply prefer it here."
    - say: "{pile} cards. I may have to open the east wing."
      when: pile >= 8
    - say: "More? I shall need a man to carry them."
      when: mood is smug
    - say: "Wake me for the coronation."
      when: mood is smug
  challenge_lost:
    - "I was spring cleaning. Well, supervising."
    - "Last season's cards, {other}. Enjoy."
    - "My best cards are all at the tailor's."
    - "It is a loan. There will be a plaque."
    - say: "I am quite composed. Why is my hat on backward?"
      when: mood is rattled
  out:
    - "I am not out. I am retiring at my peak."
    - "My carriage is here. What a coincidence."
    - "You will find it very dull without me."
  saw_out:
    - "You may stay and watch me, {other}. No charge."
    - "Exit {other}, to light applause."
  won:
    - "No autographs."
    - "I should like to thank myself, without whom."
    - "Chapter nine: In Which I Am Right Again."
    - "The statue should face south, I think."
    - say: "I only fell behind for the drama."
      when: comeback
    - say: "{my_wins} to {your_wins}, {other}. Do say it aloud."
      when: met >= 3 and lead >= 1
  lost:
    - "I declare this game a rehearsal."
    - "Well done, {other}. I have always said I inspire people."
    - "The sun was in my eyes. Indoors, yes."
    - "I have won in every way but the usual one."
    - say: "{their_streak} in a row is simply bad manners, {other}."
      when: their_streak >= 2
  drew:
    - "A draw, which I won on style."
    - "No winner? I shall accept on their behalf."
    - "The trophy was too small for me in any case."
  banter:
    - say: "{other}! Remember who won the school quiz?"
      when: other is vera
      cue: quiz
    - say: "{other}, did you finish the memoir I sent?"
      when: other is dash
      cue: memoir
    - say: "{other}, we two are the only real talents here."
      when: other is shark
      cue: talents
    - say: "I am posing for the statue, {other}. Play around me."
      when: mood is smug
    - say: "My lip is not wobbling, {other}. It is rehearsing."
      when: mood is rattled
    - say: "Somebody fan me. I can scarcely follow the play."
      when: mood is rattled
    - say: "I believe I shall coast from here. It suits my profile."
      when: mood is smug
  reply:
    - say: "Half a mark, {other}, and mine was the neater ink."
      when: cue is half_mark
    - say: "I have prepared a few words on brevity. Part one."
      when: cue is speeches
    - say: "I am not a snack. I am a delicacy."
      when: cue is snack
mannerisms:
  high: [buffs his nails, smirks, admires his hat]
  low: [clears his throat, dabs his brow, looks offended]
  idle: [strikes a pose, waves to his fans, checks a mirror]
