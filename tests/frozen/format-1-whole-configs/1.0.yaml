# Screwball's settings. This file holds every default, and ships inside the package.
# Your own file needs only what differs: `screwball config edit` starts one.
# Rates run from 0 to 1, and may be written as percentages: 0.3 or 30%.

screwball: 1              # the format of this file

player: You               # your name at the table and in the records
replay_dir: null          # null: replays/ in the data folder. A relative path starts at this file
pace: normal              # slow, normal, fast or instant
talk_rate: 0.3            # 0 to 1: the chance that a bot with a line to say says it. 0 mutes

look:
  theme: felt             # felt, midnight, wine, paper or contrast
  four_color: false       # true: green clubs and blue diamonds
  reduced_motion: false   # true: nothing slides or turns
  ascii: false            # true: no box drawing or suit symbols
  last_three: true        # false: only the top card of the pile shows

# Each action takes one key or a list: a character, or a name such as space, enter, tab or f2.
keys:
  swap: s
  keep: k
  hint: h
  flip: f
  slap: [space, j]
  skip: enter             # an animation, or the countdown
  finish: e               # to the result, once no person is left in the game
  slower: "-"
  faster: ["+", "="]
  mute: m
  log: l
  save_as: w              # offered if the replay cannot be written
  help: "?"
  pause: p
  quit: q
  shared:                 # pile games with 2 to 4 people: one corner of the keyboard each
    - {flip: z, slap: x}
    - {flip: ",", slap: "."}
    - {flip: "1", slap: "2"}
    - {flip: "9", slap: "0"}

rules:
  syn:
    lives: 3              # 1 to 9
    deck_king: keep       # a King cut from the deck: keep it, or refuse (the old card stays)
    ties: all             # who loses a tie: all, first (nearest the dealer's left) or safe (nobody)
    wipeout: replay       # everyone would go out at once: replay, or share the win
    kings_shown: on_block # on_block, or at_deal
  ers:
    decks: 1              # 1 to 3
    jokers: 0             # 0 to 6
    chances: {J: 1, Q: 2, K: 3, A: 4, joker: 5}   # 0 to 20 each; 0 makes a plain card
    # Any of: double sandwich hoagie top_bottom tens marriage divorce run3 run4
    #         flush3 flush4 color3 color4 joker jack
    slaps: [double, sandwich]
    penalty: burn         # for a false slap: burn, burn_top, pay or none
    penalty_cards: 1      # 1 to 5
    slap_in: true         # a seat with no cards may slap back in
    empty_penalty: strike # a false slap with no cards: strike, or hand (sit out this pile)
    strikes: 3            # 1 to 99
    run_out: passes       # running out in a challenge: passes the debt on, or forfeits the pile
    last_chance: 3        # 0 to 162 cards that the winner must still flip; 0 is off
    last_chance_ends: after_cards   # or at_miss: the first pattern that nobody slaps ends it
    won_pile: under       # under, or shuffled
    time_limit: none      # none, or 1 to 86400 seconds
    max_flips: 20000      # 1 to 1000000

# A preset is a game by name: `screwball play slapjack`. It extends syn, ers or another preset.
presets:
  ers-full:
    extends: ers
    title: Ratscrew Full House
    about: Ratscrew with jokers and seven patterns to watch for.
    jokers: 2
    slaps: [double, sandwich, top_bottom, tens, marriage, run4, joker]
  slapjack:
    extends: ers
    title: Slapjack
    about: See a Jack, slap it. Pure reflex.
    chances: {J: 0, Q: 0, K: 0, A: 0, joker: 0}
    slaps: [jack]
    penalty: pay
    won_pile: shuffled
    last_chance: 52
    last_chance_ends: at_miss
  beggar:
    extends: ers
    title: Beggar-My-Neighbour
    about: No slaps and no choices. The deal decides, if it ever ends.
    aliases: [beggar-my-neighbor, strip-jack-naked]
    slaps: []
    slap_in: false

# A level applies to any bot. With none named, a bot slaps as at normal and misjudges nothing.
#   gap_ms        300 to 2900: the table's least time between cards, set by its hardest bot
#   reaction      0.1 to 5: multiplies reaction times
#   slips         0.1 to 5: scales misses and false slaps
#   mistake_rate  0 to 1: how often a close call in Screw Your Neighbor is misjudged
levels:
  easy:   {gap_ms: 1200, reaction: 1.4,  slips: 1.5, mistake_rate: 0.35}
  normal: {gap_ms: 900,  reaction: 1.0,  slips: 1.0, mistake_rate: 0.15}
  hard:   {gap_ms: 700,  reaction: 0.78, slips: 0.6, mistake_rate: 0.05}
  brutal: {gap_ms: 550,  reaction: 0.6,  slips: 0.3, mistake_rate: 0}

tournament:
  points: [12, 8, 4]      # for first, second, third and so on; 0 to 1000 each
  taking_part: 1          # 0 to 1000, for everyone
  time_limit: 180         # 10 to 3600 seconds, for a pile game that has no limit of its own

bots:
  # The three baselines never change. Extend them; they cannot be redefined.
  # textbook lists every setting, and a bot with no `extends` starts from it.
  textbook:
    name: Textbook
    style: by the book    # a word or two, shown at the seat
    about: Swaps a 6 or lower. Slaps every pattern, never falsely.
    syn:
      strategy: threshold   # threshold; solver (the solved round, ignoring the limit below); or coin
      swap_at_or_below: 6   # 0 (never) to 13; Ace is 1 and King 13
      # The shifts are added to that limit, and the sum is rounded.
      seat_shift: 0         # -13 to 13 ranks, for each seat that has already acted
      table_shift: 0        # -13 to 13 ranks, for each living seat fewer than four (less for more)
      dealer_shift: 0       # -13 to 13 ranks, as the dealer
      last_life_shift: 0    # -13 to 13 ranks, on its last life
      grudge_shift: 0       # -13 to 13 ranks, against the seat that it blames for its last lost life
      reads_swaps: 0        # 0 to 1: keeps a card that beats the one it just handed over
      whim_rate: 0          # 0 to 1: does the opposite, unless it holds a King
      fallibility: 0        # 0 to 1: how much of its level's mistake_rate applies
    ers:
      # Reactions are ex-Gaussian. These three are the median person's on a one-back task in
      # Eisenberg et al.'s Self-Regulation Ontology data.
      reaction_ms: 570      # 200 to 10000: the mean time to slap a double, at the normal level
      spread_ms: 46         # 0 to 1000: the bell curve's standard deviation
      tail_ms: 83           # 0 to 1000: the mean of the slow tail, part of reaction_ms
      # 0.1 to 5, times a double's. jack and sandwich are from the same data; the rest are estimates.
      pattern_time: {joker: 0.63, jack: 0.63, double: 1, sandwich: 1.12, marriage: 1.05,
                     top_bottom: 1.2, tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15,
                     flush4: 1.15, color3: 1.1, color4: 1.1, run3: 1.2, run4: 1.2}
      miss_rate: 0          # 0 to 1: patterns that it does not notice
      miss_per_pattern: 0   # 0 to 1: more misses, for each pattern on beyond two
      false_slap_rate: 0    # 0 to 1: near misses (a rank off, or a card late) that it slaps
      random_slap_rate: 0   # 0 to 1: any cards that it slaps for no reason
      blind_rate: 0         # 0 to 1: how often it slaps unseen when the pile is worth a burn
      blind_min_gain: 0     # -5 to 20: the cards that it must expect to gain by that
      tilt_ms: 0            # -200 to 500: added for each late or false slap in a row, up to three
      tilt_false_rate: 0    # 0 to 1: added to false_slap_rate in the same way
      fatigue_ms_per_min: 0 # 0 to 200: added for each minute played, up to ten
      memory: 0             # 0 to 1: the cards of a won pile that it remembers
      memory_error: 0.1     # 0 to 1: the remembered cards that it muddles
      anticipation_ms: 330  # 120 to 2000: its reaction to a pattern that it saw coming
    # Lines by occasion: swapped robbed blocked blocker lost_life slap_won slap_late
    #                    false_slap challenge_won out won
    talk: {}
  statue:
    name: Statue
    style: motionless
    about: Never swaps and never slaps.
    syn: {swap_at_or_below: 0}
    ers: {miss_rate: 1}
  coin:
    name: Coin
    style: heads or tails
    about: Tosses a coin for every swap and every slap.
    syn: {strategy: coin}
    ers: {miss_rate: 1, random_slap_rate: 0.5}

  mabel:
    name: Mabel
    style: cautious
    about: Clings to her card. Slow to slap, and almost never wrong.
    syn: {swap_at_or_below: 4, last_life_shift: -1, reads_swaps: 1, fallibility: 1}
    ers: {reaction_ms: 660, spread_ms: 35, tail_ms: 60, miss_rate: 0.08, miss_per_pattern: 0.03,
          false_slap_rate: 0.003}
    talk:
      swapped: ["I do hate to impose.", "Just this once, dear."]
      robbed: ["Well! I never.", "Manners, please."]
      blocker: ["Not today, dear."]
      lost_life: ["Oh, bother.", "I had grown fond of that card."]
      slap_won: ["Slow and steady.", "I believe that is mine."]
      slap_late: ["I was just making sure."]
      out: ["I shall put the kettle on."]
      won: ["Patience, dears."]
  otto:
    name: Otto
    style: reckless
    about: Swaps even an 8, and slaps big piles without looking.
    syn: {swap_at_or_below: 8, dealer_shift: 1, whim_rate: 0.04, reads_swaps: 0.3, fallibility: 1}
    ers: {reaction_ms: 620, miss_rate: 0.2, miss_per_pattern: 0.05, false_slap_rate: 0.05,
          blind_rate: 0.6, blind_min_gain: 0.2}
    talk:
      swapped: ["Double or nothing!", "Feeling lucky."]
      blocked: ["Who put that there?"]
      lost_life: ["Worth it.", "Next one's a winner."]
      slap_won: ["Never in doubt!", "Who needs eyes?"]
      false_slap: ["I SAW something.", "The price of doing business."]
      out: ["Can anyone lend me a card?"]
      won: ["Let it ride!"]
  dash:
    name: Dash
    style: impatient
    about: Ignores what he was handed. Starts fast, jumps early, tires.
    syn: {swap_at_or_below: 7, fallibility: 1}
    ers: {reaction_ms: 480, spread_ms: 60, miss_rate: 0.18, miss_per_pattern: 0.06,
          false_slap_rate: 0.16, fatigue_ms_per_min: 15}
    talk:
      swapped: ["A little present for you.", "Yours now. Next!"]
      blocked: ["Oh, come ON."]
      lost_life: ["Whatever. Deal."]
      slap_won: ["Too slow!", "Blink and it's gone."]
      slap_late: ["My sleeve caught."]
      false_slap: ["Just warming up.", "It was nearly one."]
      won: ["Done already?"]
  pip:
    name: Pip
    style: smug
    about: Bold until his last life. Quick on doubles, not sandwiches.
    syn: {swap_at_or_below: 7, last_life_shift: -3, reads_swaps: 0.9, fallibility: 1}
    ers: {reaction_ms: 500, miss_rate: 0.1, miss_per_pattern: 0.1, false_slap_rate: 0.02,
          tilt_ms: 25, pattern_time: {sandwich: 1.6, hoagie: 1.8, divorce: 1.7, tens: 1.6}}
    talk:
      swapped: ["You'll thank me later."]
      blocker: ["Kneel.", "Have you met my friend?"]
      lost_life: ["I meant to do that."]
      slap_won: ["Was that meant to be hard?", "Do keep up."]
      slap_late: ["I let you have that one."]
      challenge_won: ["As foreseen."]
      won: ["No autographs."]
  vera:
    name: Vera
    style: calculating
    about: Plays by seat and table size. Slow, but she counts cards.
    syn: {swap_at_or_below: 5, seat_shift: 0.7, table_shift: 1, reads_swaps: 1, fallibility: 0.6}
    ers: {reaction_ms: 700, miss_rate: 0.1, miss_per_pattern: 0.02, false_slap_rate: 0.01,
          memory: 0.55, memory_error: 0.08, anticipation_ms: 380}
    talk:
      swapped: ["Nothing personal. Only arithmetic."]
      robbed: ["Noted."]
      lost_life: ["Within the margin of error."]
      slap_won: ["Right on schedule.", "Cards have habits."]
      false_slap: ["I must have dropped a digit."]
      challenge_won: ["The odds were with me."]
      won: ["As calculated."]
  bruno:
    name: Bruno
    style: vengeful
    about: Hounds whoever cost him a life. Lose him a race and he tilts.
    syn: {swap_at_or_below: 6, grudge_shift: 4, reads_swaps: 0.7, fallibility: 1}
    ers: {reaction_ms: 570, miss_rate: 0.04, miss_per_pattern: 0.04, false_slap_rate: 0.01,
          tilt_ms: -25, tilt_false_rate: 0.12}
    talk:
      swapped: ["You know what you did."]
      robbed: ["I'll remember that.", "You're on the list."]
      blocked: ["This isn't over."]
      lost_life: ["Somebody pays for that."]
      slap_late: ["That was MINE.", "Grrr."]
      false_slap: ["Don't. Say. Anything."]
      slap_won: ["Now we're even."]
      won: ["All debts settled."]
  fizz:
    name: Fizz
    style: whimsical
    about: Swaps on a whim. Lightning one moment, dreaming the next.
    syn: {swap_at_or_below: 6, whim_rate: 0.2, reads_swaps: 0.5, fallibility: 1}
    ers: {reaction_ms: 580, spread_ms: 130, tail_ms: 170, miss_rate: 0.28, miss_per_pattern: 0.04,
          false_slap_rate: 0.03, random_slap_rate: 0.008}
    talk:
      swapped: ["Yours has a nicer back.", "Musical cards!"]
      robbed: ["Ooh, a surprise."]
      lost_life: ["Is low not good?"]
      slap_won: ["Boop.", "Oh! Was that one?"]
      false_slap: ["There was a fly."]
      out: ["I'll build a card house instead."]
      won: ["Wait, what were we playing?"]
  doze:
    name: Doze
    style: sleepy
    about: Rarely stirs until his last life. Naps through patterns.
    syn: {swap_at_or_below: 3, last_life_shift: 6, reads_swaps: 0.4, fallibility: 1}
    ers: {reaction_ms: 720, tail_ms: 130, miss_rate: 0.35, miss_per_pattern: 0.08,
          false_slap_rate: 0.01, fatigue_ms_per_min: 10}
    talk:
      robbed: ["Mm? Take it."]
      blocker: ["Do not disturb."]
      lost_life: ["Five more minutes."]
      slap_won: ["I was only stretching."]
      slap_late: ["Did I miss something?"]
      out: ["At last. Bed."]
      won: ["Had the nicest dream."]
  shark:
    name: Shark
    style: relentless
    about: Plays the solved game, slaps fast and remembers won piles.
    syn: {strategy: solver, fallibility: 1}
    ers: {reaction_ms: 540, spread_ms: 40, tail_ms: 70, miss_rate: 0.06, miss_per_pattern: 0.02,
          false_slap_rate: 0.01, memory: 0.35, memory_error: 0.06}
    talk:
      swapped: ["Just circling."]
      blocker: ["No."]
      lost_life: ["Variance."]
      slap_won: ["Chomp.", "I smelled that coming."]
      slap_late: ["Interesting."]
      challenge_won: ["Feeding time."]
      won: ["Still hungry."]
