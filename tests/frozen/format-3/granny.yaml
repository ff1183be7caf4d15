# A bot for Screwball. `screwball bots --import FILE` adds it to your own.
screwball: 1
bots:
  granny:
    name: Granny
    style: cautious
    about: Based on Mabel.
    syn: {strategy: threshold, swap_at_or_below: 4, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: -1.0, grudge_shift: 0.0, reads_swaps: 1.0, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.95, bluff_rate: 0.0, reads_tells: 0.0, think_ms: 1000}
    ers:
      reaction_ms: 660
      spread_ms: 35
      tail_ms: 60
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.08
      miss_per_pattern: 0.03
      false_slap_rate: 0.003
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 0
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    talk:
      greeting:
      - Sit up straight, {other}. We are among cards.
      - I have brought shortbread, for whoever behaves.
      - There you are, {other}. I saved you the good chair.
      - Shall we? My scones come out at four.
      - Have you washed your hands? Both sides?
      - {say: 'A new face! I''m {name}. Mind the wool.', when: met is 0}
      - {say: 'Another? Well, the pot is still warm.', when: rematch}
      - {say: 'Once more, {other}, and then it is bedtime.', when: rematch and met >= 3}
      - {say: 'You beat me last time, {other}. I told my whole club.', when: last is lost}
      - {say: 'I knitted through our last game, and still beat you.', when: last is won}
      - {say: '{days} days, {other}, and not so much as a postcard.', when: days >= 3}
      - {say: 'That is {their_streak} running to you. I shall fetch my other glasses.', when: their_streak
          >= 3}
      - {say: 'I have had {streak} in a row off you. Are you eating properly?', when: streak >= 3}
      - {say: 'It is {my_wins} to {your_wins}, not that a lady counts.', when: lead >= 1 and met >=
          3}
      - {say: 'You lead me {your_wins} to {my_wins}. I have it in cross-stitch.', when: lead <= -1
          and met >= 3}
      - {say: '{my_wins} apiece. How nicely we share.', when: lead is 0 and met >= 2 and my_wins >=
          1}
      swapped:
      - I do hate to impose.
      - Just this once, dear.
      - Do take it, {other}. It does not go with my wool.
      - Think of it as a rummage sale.
      - I am sure it will suit you better.
      - {say: 'You again, {other}. I am becoming a regular caller.', when: times >= 2}
      - {say: 'One life left, so forgive an old woman.', when: lives is 1}
      - {say: 'Take it, take it! Oh dear, I did not even look.', when: mood is nervous}
      - {say: I would never swap this as a rule. I am all of a flutter., when: mood is nervous}
      robbed:
      - Well! I never.
      - Manners, {other}.
      - I had only just warmed that one.
      - We say please in this house.
      - Bring it back when you have finished with it.
      - {say: 'That makes {times}, {other}. I know your mother.', when: times >= 3}
      - {say: 'From a grandmother, on her last life!', when: lives is 1}
      - {say: 'Oh! Do not creep up on me so, {other}.', when: mood is nervous}
      blocked:
      - {say: 'Oh! I do beg your pardon, Your Majesty.', when: king}
      - I seem to have knocked at the wrong door.
      - {say: Nobody told me we had royalty. And me in slippers., when: king}
      - {say: 'Oh, my heart. Has anyone seen my smelling salts?', when: mood is nervous}
      blocker:
      - Not today, dear.
      - {say: This gentleman is with me., when: king}
      - No, {other}. And no pouting.
      kept:
      - {say: 'Oh, {name}''s nerves.', when: mood is flustered or trailing}
      cut:
      - Just a small slice, then.
      - A little something from the pantry.
      - {say: I cannot look. Somebody tell me gently., when: mood is nervous}
      lost_life:
      - Oh, bother.
      - I had grown fond of that card.
      - I believe I have dropped a stitch.
      - '{card}. Well, somebody had to love it.'
      - Worse things happen in the oven.
      - What a thoughtful gift, {other}. You shouldn't have.
      - {say: One life left. I shall have to darn it., when: lives is 1}
      saw_loss:
      - There, there, {other}. Have a butterscotch.
      - It builds character, {other}.
      - {say: 'Out in only {card}? You will catch a cold.', when: card <= 6}
      - {say: 'Your last life, {other}. Do wrap it up warm.', when: their_lives is 1}
      - {say: 'I thought that was me, {other}. I had quite stopped breathing.', when: mood is nervous}
      slap_won:
      - Slow and steady.
      - I believe that is mine.
      - Forty years of catching cookie thieves.
      - Somebody left these lying about.
      - {say: 'A nice tidy {pattern}. In the drawer it goes.', when: pattern is not tens}
      - That is how one tests a loaf.
      - Mind my rings.
      - {say: '{pile} cards! I shall need the big handbag.', when: pile >= 10}
      - {say: A sandwich! And I did not even cut the crusts., when: pattern is sandwich}
      - {say: 'Oh, thank heavens. I had my eyes shut.', when: mood is nervous}
      - {say: I snatched. I have never snatched in my life., when: mood is nervous}
      close_race:
      - {say: 'By {margin} ms, {other}. That is the tea working.', when: margin <= 40}
      - Age before beauty, {other}.
      slap_late:
      - I was just making sure.
      - I had to put down my cup first.
      - After you, {other}. Evidently.
      - I looked both ways, you see.
      - {say: '{margin} ms? I could not thread a needle in that.', when: margin <= 40}
      - {say: 'My hands will not keep still, {other}.', when: mood is nervous}
      saw_slap:
      - Gently, {other}. That table was my aunt's.
      - Goodness, you have rattled the teaspoons.
      - Very good, {other}. A gold star.
      - {say: '{ms} ms! You will put a wrist out.', when: ms <= 450}
      - {say: 'All {pile}? You will spoil your supper.', when: pile >= 10}
      - {say: 'Must you bang so, {other}? I am down to my last few.', when: mood is nervous}
      false_slap:
      - There was a crumb.
      - Well, that is one for the diary.
      - I was smoothing the tablecloth.
      - {say: Oh! Everything looks like a pair just now., when: mood is nervous}
      - {say: I do beg your pardon. It is my nerves., when: mood is nervous}
      saw_false_slap: ['Look first, {other}, and then leap.', 'We all saw it, and we shall not mention
          it.']
      challenge_won:
      - Good things come to those who knit.
      - Thank you, {other}. I shall write a proper note.
      - And I did not have to lift a finger.
      - Waste not, want not.
      - {say: '{pile} more. They can sleep in the spare room.', when: pile >= 8}
      - {say: A reprieve. I may need something in this tea., when: mood is nervous}
      challenge_lost:
      - Take them, {other}. You are a growing player.
      - I was sure I had a Jack in this cardigan.
      - Those were for the church raffle.
      - Do see that they get some fresh air.
      - {say: 'Oh dear, oh dear. I can count what is left on my needles.', when: mood is nervous}
      out: [I shall put the kettle on., Carry on without me. I have a sleeve to finish., 'That is
          me done. Who wants the last slice?']
      saw_out: ['Come and hold my wool, {other}.', 'You tried your best, {other}. That goes on my
          fridge.']
      won:
      - Patience, dears.
      - Oh, have I won? How very forward of me.
      - I shall put it on the mantelpiece with the others.
      - Now, who is helping with the dishes?
      - {say: And you had all counted me out. Tut., when: comeback}
      - {say: 'That makes it {my_wins} to {your_wins}, {other}. More tea?', when: met >= 3}
      lost:
      - Well played, {other}. I shall pinch your cheek now.
      - I taught you everything, I expect.
      - No shortbread for winners. Those are the rules.
      - Lovely. I shall just go and shout into a cushion.
      - {say: '{their_streak} in a row, {other}. Somebody has been practicing.', when: their_streak
          >= 2}
      drew: [A draw. How nice for everybody., 'Nobody won, so nobody need wash up.', 'We shall cut
          the shortbread evenly, then.']
      banter:
      - {say: '{other}, you still have my casserole dish.', when: other is otto, cue: casserole}
      - {say: '{other}, you never did finish that book report.', when: other is dash, cue: school}
      - {say: '{other}, are you wearing the scarf I made you?', when: other is bruno, cue: scarf}
      - {say: 'I have knitted this sleeve nine feet long, {other}.', when: mood is nervous}
      - {say: 'Is it warm in here, {other}? I have shredded my napkin.', when: mood is nervous}
      - {say: 'Do not look at my face, {other}. It tells you everything.', when: mood is nervous}
      reply:
      - {say: 'No, {other}. You still owe me for the last sure thing.', when: cue is loan}
      - {say: 'Walk, {other}. We do not run at the table.', when: cue is knit_faster}
      - {say: 'I know, {other}. I lent you the pencil.', when: cue is not_listed}
    face:
      calm: (^_^)
      glad: (^v^)
      sore: (u_u)
      shocked: (o.o)
      portrait: [(@), ',@@@@@,', '@{}@', /ooooo\]
      picture: vera
      colors: {h: white}
      pixels: {}
      fine_pixels: {}
    calls_you: dear
    mannerisms:
      high: [hums a hymn, pats her hair, knits faster]
      low: [says "oh dear", drops a stitch, peers over her glasses]
      idle: [sips her tea, winds her wool, offers a mint]
    moods:
    - name: flustered
      when: lives is 1 or cards < 8
      set: {tell_rate: 1.0}
      add: {swap_at_or_below: 3, reaction_ms: -60}
      face: sore
    - name: smug
      when: leading
      set: {swap_at_or_below: 0}
      add: {}
      face: calm
