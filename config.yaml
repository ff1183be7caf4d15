# Screwball's settings, with every default. Your own file lies over this one, and needs only what
# differs. `screwball config edit` opens it, and `screwball config check` finds any mistake in it:
#
#   bots:
#     otto: {ers: {reaction_ms: 800}, moods: [nervous]}   # slower, and he panics near the end

screwball: 1              # the format of this file

# A mood is a condition on what anyone at the table can see, and the settings that change while it
# holds. `add` shifts a setting and `set` replaces it. See docs/reference/moods.md.
moods:
  nervous:                # nearly out: panics, snatches at cards and cannot hide a thing
    when: lives is 1 or trailing and cards < 14
    add: {swap_at_or_below: 3, whim_rate: 35%, false_slap_rate: 30%}
    set: {tell_rate: 100%, reads_swaps: 0%}
    face: sore
  smug:                   # ahead: sits on poor cards, takes its time and stops bluffing
    when: leading
    add: {swap_at_or_below: -2, reaction_ms: 40}
    set: {tell_rate: 100%, bluff_rate: 0%}
    face: glad
  desperate:              # last: gives good cards away, and slaps blind at bad odds
    when: trailing and lives <= 2 or trailing and cards < 16
    add: {swap_at_or_below: 3}
    set: {reads_swaps: 0%, blind_rate: 80%, blind_min_gain: -1}
    face: shocked
  rattled:                # beaten too often: overlooks what it was handed, misses and forgets
    when: lives is 1 or game is syn and trailing or races_lost >= 3
    add: {think_ms: 400, miss_rate: 20%, memory: -20%}
    set: {reads_swaps: 0%, tell_rate: 100%, bluff_rate: 0%}
    face: shocked
  furious:                # wronged: swaps out of spite, and hits anything like a pattern
    when: grudge or races_lost >= 2
    add: {swap_at_or_below: 2, false_slap_rate: 15%}
    set: {reads_swaps: 0%, tell_rate: 100%, bluff_rate: 0%, think_ms: 200}
    face: sore
  giddy:                  # dealing, or fresh from winning a race: acts for no reason
    when: dealing or races_lost is 0 and leading
    add: {whim_rate: 20%, random_slap_rate: 4%}
    face: glad
  bored:                  # in a long game: hardly looks at the cards
    when: round >= 6 or game is ers and seconds >= 240
    add: {whim_rate: 25%, miss_rate: 15%}
    face: sore
  drowsy:                 # safe for now: keeps almost anything, and sleeps through more
    when: lives >= 3 and round >= 2 or game is ers and leading
    add: {swap_at_or_below: -2, think_ms: 300, miss_rate: 20%}

# The cast. textbook, further down, explains every setting that a bot can have. After the bots come
# levels, house rules, presets, your name and pace, the look, keys, tournaments and hosting.
#
# syn is how a bot plays Screw Your Neighbor, and ers is how it slaps. To make Otto slower, raise
# his reaction_ms. To make him more careful, lower his swap_at_or_below. Times are in milliseconds,
# and a rate is 0.3 or 30%. A bot is in the first of its moods that holds, and its seat says which.
bots:
  mabel:
    name: Mabel
    style: cautious
    about: Clings to her card. Slow and sure, until her nerves go.
    syn: {swap_at_or_below: 4, last_life_shift: -1, reads_swaps: 1, fallibility: 1,
          think_ms: 1000, tell_rate: 0.95}
    ers: {reaction_ms: 660, spread_ms: 35, tail_ms: 60, miss_rate: 0.08, miss_per_pattern: 0.03,
          false_slap_rate: 0.003}
    moods: [nervous]
    face:
      {calm: '(^_^)', glad: '(^v^)', sore: '(u_u)', shocked: '(o.o)', picture: mabel,
       portrait: ['(@)', ',@@@@@,', '@{}@', '/ooooo\']}
    voice: mabel
    calls_you: dear
  otto:
    name: Otto
    style: reckless
    about: Swaps even an 8, and slaps big piles without looking.
    syn: {swap_at_or_below: 8, dealer_shift: 1, whim_rate: 0.04, reads_swaps: 0.3, fallibility: 1,
          think_ms: 350, tell_rate: 0.8, bluff_rate: 0.1}
    ers: {reaction_ms: 620, miss_rate: 0.2, miss_per_pattern: 0.05, false_slap_rate: 0.05,
          blind_rate: 0.6, blind_min_gain: 0.2}
    moods: [desperate, giddy]
    face:
      {calm: '(o_~)', glad: '(^o^)', sore: '(x_x)', shocked: '(O_O)', picture: otto,
       portrait: ['___', '_|_$_|_', '{}', '/|>o<|\']}
    voice: otto
    calls_you: pal
  dash:
    name: Dash
    style: impatient
    about: Ignores what he was handed. Starts fast, jumps early, tires.
    syn: {swap_at_or_below: 7, fallibility: 1,
          think_ms: 150, tell_rate: 0.85}
    ers: {reaction_ms: 480, spread_ms: 60, miss_rate: 0.18, miss_per_pattern: 0.06,
          false_slap_rate: 0.16, fatigue_ms_per_min: 15}
    moods: [nervous, bored]
    face:
      {calm: '(>_>)', glad: '(>v<)', sore: '(>_<)', shocked: '(>o>)', picture: dash,
       portrait: ['\\\\\', '== {}   ', '=  /| |\   ']}
    voice: dash
    calls_you: kid
  pip:
    name: Pip
    style: smug
    about: Bold until his last life. Quick on doubles, not sandwiches.
    syn: {swap_at_or_below: 7, last_life_shift: -3, reads_swaps: 0.9, fallibility: 1,
          think_ms: 650, tell_rate: 0.7, bluff_rate: 0.35}
    ers: {reaction_ms: 500, miss_rate: 0.1, miss_per_pattern: 0.1, false_slap_rate: 0.02,
          tilt_ms: 25, pattern_time: {sandwich: 1.6, hoagie: 1.8, divorce: 1.7, tens: 1.6}}
    moods: [rattled, smug]
    face:
      {calm: '(-v-)', glad: '(^v~)', sore: '(-n-)', shocked: '(ovo)', picture: pip,
       portrait: ['_/\_', '/____\', '{}', '<|=|>']}
    voice: pip
    calls_you: old bean
  vera:
    name: Vera
    style: calculating
    about: Plays by seat and table size. Slow, but she counts cards.
    syn: {swap_at_or_below: 5, seat_shift: 0.7, table_shift: 1, reads_swaps: 1, fallibility: 0.6,
          think_ms: 850, tell_rate: 0.3, reads_tells: 0.5}
    ers: {reaction_ms: 700, miss_rate: 0.1, miss_per_pattern: 0.02, false_slap_rate: 0.01,
          memory: 0.75, memory_error: 0.05, anticipation_ms: 500}
    moods: [rattled]
    face:
      {calm: '(o-o)', glad: '(^-^)', sore: '(=-=)', shocked: '(O-O)', picture: vera,
       portrait: ['.---.', '/|||||\', '|{}|', '/ %% \']}
    voice: vera
    calls_you: Subject
  bruno:
    name: Bruno
    style: vengeful
    about: Hounds whoever cost him a life. Lose him a race and he tilts.
    syn: {swap_at_or_below: 6, grudge_shift: 4, reads_swaps: 0.7, fallibility: 1,
          think_ms: 550, tell_rate: 0.85, bluff_rate: 0.05}
    ers: {reaction_ms: 570, miss_rate: 0.04, miss_per_pattern: 0.04, false_slap_rate: 0.01,
          tilt_ms: -25, tilt_false_rate: 0.12}
    moods: [furious]
    face:
      {calm: '(=_=)', glad: '(=w=)', sore: '(#_#)', shocked: '(=o=)', picture: bruno,
       portrait: ['^^^^^', 'd{}b', '/#####\', '#  V  #']}
    voice: bruno
    calls_you: stranger
  fizz:
    name: Fizz
    style: whimsical
    about: Swaps on a whim. Lightning one moment, dreaming the next.
    syn: {swap_at_or_below: 6, whim_rate: 0.2, reads_swaps: 0.5, fallibility: 1,
          think_ms: 450, tell_rate: 0.9, bluff_rate: 0.1}
    ers: {reaction_ms: 580, spread_ms: 130, tail_ms: 170, miss_rate: 0.28, miss_per_pattern: 0.04,
          false_slap_rate: 0.03, random_slap_rate: 0.008}
    moods: [giddy]
    face:
      {calm: '(*v*)', glad: '(*o*)', sore: '(*~*)', shocked: '(@_@)', picture: fizz,
       portrait: ['o  O  o', '\ | /', '{}', '~/ * \~']}
    voice: fizz
    calls_you: sprout
  doze:
    name: Doze
    style: sleepy
    about: Rarely stirs until his last life. Naps through patterns.
    syn: {swap_at_or_below: 3, last_life_shift: 6, reads_swaps: 0.4, fallibility: 1,
          think_ms: 1300, tell_rate: 0.75}
    ers: {reaction_ms: 720, tail_ms: 130, miss_rate: 0.35, miss_per_pattern: 0.08,
          false_slap_rate: 0.01, fatigue_ms_per_min: 10}
    moods: [drowsy]
    face:
      {calm: '(-.-)', glad: '(^.^)', sore: '(-,-)', shocked: '(o.-)', picture: doze,
       portrait: ['    __o  Z', '  /__\ z ', '{}', '(~~~~~)']}
    voice: doze
    calls_you: whoever
  shark:
    name: Shark
    style: relentless
    about: Plays the solved game, slaps fast and remembers won piles.
    syn: {strategy: solver, fallibility: 1, think_ms: 500}
    ers: {reaction_ms: 540, spread_ms: 40, tail_ms: 70, miss_rate: 0.06, miss_per_pattern: 0.02,
          false_slap_rate: 0.01, memory: 0.35, memory_error: 0.06}
    face:
      {calm: '<vVv>', glad: '<VVV>', sore: '<^^^>', shocked: '<vOv>', picture: shark,
       portrait: ['/|', '~~/ |~~', '/ o o \', '{}']}
    voice: shark
    calls_you: minnow

  # The three baselines never change. Extend them; they cannot be redefined.
  # textbook lists every setting, and a bot with no `extends` starts from it. Its reactions are
  # ex-Gaussian, and are the median person's in Eisenberg et al.'s Self-Regulation Ontology data: a
  # one-back task for a double, two-back for a sandwich and go/no-go for a Jack. Its times for the
  # other patterns are estimates.
  textbook:
    name: Textbook
    style: by the book    # a word or two, shown at the seat
    about: Swaps a 6 or lower. Slaps every pattern, never falsely.
    hidden: false         # true: left out of pickers, and still playable by name
    syn:
      # It swaps up to its limit, plays the solved game, or tosses a coin. One of: threshold (its
      # limit), solver (the solver), coin (a coin).
      strategy: threshold
      # The highest rank that it swaps. A low Ace is 1, King is 13 and 0 is never. From 0 to 13.
      swap_at_or_below: 6
      # Added to its limit for each seat that has acted. From -13 to 13.
      seat_shift: 0
      # Added to its limit for each living seat under four, and taken off for each over. From -13 to
      # 13.
      table_shift: 0
      # Added to its limit when it deals. From -13 to 13.
      dealer_shift: 0
      # Added to its limit when it has one life left. From -13 to 13.
      last_life_shift: 0
      # Added to its limit against whoever cost it its latest life. From -13 to 13.
      grudge_shift: 0
      # How often it keeps a card that beats the one it handed over. From 0 to 1.
      reads_swaps: 0
      # How often it does the opposite, unless it holds the highest card. From 0 to 1.
      whim_rate: 0
      # How much of its level's mistake rate applies to it. From 0 to 1.
      fallibility: 0
      # How often a ten or better, or a four or worse, shows in its manner. From 0 to 1.
      tell_rate: 0
      # The share of its tells that say the opposite. From 0 to 1.
      bluff_rate: 0
      # How often it acts on the tell of the bot that it would swap with. From 0 to 1.
      reads_tells: 0
      # Its time to decide, at normal pace. From 0 to 5000.
      think_ms: 550
    ers:
      # Its mean time to slap a double, at the normal level. From 200 to 10000.
      reaction_ms: 570
      # The standard deviation of the bell curve of its reactions. From 0 to 1000.
      spread_ms: 46
      # The mean of the slow tail, which is part of its reaction time. From 0 to 1000.
      tail_ms: 83
      # How many times as long as a double each pattern takes it. From 0.1 to 5.
      pattern_time: {joker: 0.63, jack: 0.63, double: 1, sandwich: 1.12, marriage: 1.05,
                     top_bottom: 1.2, tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15,
                     flush4: 1.15, color3: 1.1, color4: 1.1, run3: 1.2, run4: 1.2}
      # How often it does not notice a pattern. From 0 to 1.
      miss_rate: 0
      # More misses, for each pattern in play beyond two. From 0 to 1.
      miss_per_pattern: 0
      # How often it slaps a near miss: a rank off, or a card late. From 0 to 1.
      false_slap_rate: 0
      # How often it slaps a card for no reason. From 0 to 1.
      random_slap_rate: 0
      # How often it slaps unseen when the pile is worth the risk. From 0 to 1.
      blind_rate: 0
      # How many cards it must expect to gain by a blind slap. From -5 to 20.
      blind_min_gain: 0
      # Added to its time for each late or false slap in a row, up to three. From -200 to 500.
      tilt_ms: 0
      # Added to its false slaps for each late or false slap in a row, up to three. From 0 to 1.
      tilt_false_rate: 0
      # Added to its time for each minute played, up to ten. From 0 to 200.
      fatigue_ms_per_min: 0
      # The share of a won pile that it remembers. From 0 to 1.
      memory: 0
      # The share of remembered cards that it gets wrong. From 0 to 1.
      memory_error: 0.1
      # Its time to slap a pattern that it saw coming. From 120 to 2000.
      anticipation_ms: 330
    # One line of up to five characters for each feeling. The portrait has up to four lines of up to
    # eleven characters. Each is centered, and {} stands for the one-line face. Where there is color,
    # the picture shows in their place, unless you change them. See docs/reference/portraits.md.
    face:
      {calm: '(._.)', glad: '(^.^)', sore: '(;_;)', shocked: '(o_o)', picture: textbook,
       portrait: ['_______', '''--___--''', '{}', '/[_|_]\']}
    voice: null           # a character whose lines and mannerisms it has, such as otto
    calls_you: friend     # its word for a person who has given no name
    # Its own lines, which replace its voice's for that occasion. See docs/reference/talk.md.
    #   robbed: ["Manners, {other}.", {say: "Again?", when: times >= 2}]
    talk: {}
    # What its tells look like, as in {high: [whistles], low: [sighs], idle: [yawns]}.
    mannerisms: {}
    # Its moods, by name or written out, as in [nervous, {name: smug, when: round > 3}].
    moods: []
  statue:
    name: Statue
    style: motionless
    about: Never swaps and never slaps.
    face:
      {calm: '[-_-]', glad: '[-_-]', sore: '[-_-]', shocked: '[-_-]', picture: statue,
       portrait: ['_____', '{}', '|___|', '/_____\']}
    syn: {swap_at_or_below: 0}
    ers: {miss_rate: 1}
  coin:
    name: Coin
    style: heads or tails
    about: Tosses a coin for every swap and every slap.
    face:
      {calm: '( $ )', glad: '( H )', sore: '( T )', shocked: '( ? )', picture: coin,
       portrait: ['.---.', '{}', '''---''']}
    syn: {strategy: coin}
    ers: {miss_rate: 1, random_slap_rate: 0.5}

# A level applies to any bot. With none named, a bot slaps as at normal and misjudges nothing.
#   gap_ms: The least time between cards. A table's hardest bot sets it. From 300 to 2900.
#   reaction: Reaction times are multiplied by this. From 0.1 to 5.
#   slips: Misses and false slaps are scaled by this. From 0.1 to 5.
#   mistake_rate: How often a close call in Screw Your Neighbor is misjudged. From 0 to 1.
levels:
  easy:   {gap_ms: 1200, reaction: 1.4,  slips: 1.5, mistake_rate: 0.35}
  normal: {gap_ms: 900,  reaction: 1.0,  slips: 1.0, mistake_rate: 0.15}
  hard:   {gap_ms: 700,  reaction: 0.78, slips: 0.6, mistake_rate: 0.05}
  brutal: {gap_ms: 550,  reaction: 0.6,  slips: 0.3, mistake_rate: 0}

# `make config` writes the comments on the rules, the levels and the settings of textbook.
rules:
  syn:
    # How many lost rounds put a player out. From 1 to 9.
    lives: 3
    # What happens when the dealer cuts the card that blocks, if any card does. One of: keep (the
    # dealer gets it), refuse (it goes back), lose (it costs a life).
    deck_king: keep
    # Who loses when the lowest cards are the same rank. One of: all (all lose), first (the first
    # loses), safe (all are safe).
    ties: all
    # What happens when a round would put out everyone who is left. One of: replay (play again),
    # share (share the win).
    wipeout: replay
    # When the card that blocks is turned face up, if any card does. One of: on_block (when they
    # block), at_deal (at the deal).
    kings_shown: on_block
    # A high Ace beats the King, and blocks in its place. One of: low (low), high (high).
    ace: low
    # What happens to a swap that meets the highest card. One of: stops (blocks a swap), passes
    # (sends a swap on), none (does not block).
    block: stops
    # Whether the first to go out rides the bus: one more life.
    bus: false
    # Whether bots may give themselves away as they look at a new card.
    tells: true
  ers:
    # How many decks are shuffled together. From 1 to 3.
    decks: 1
    # How many jokers are added. From 0 to 6.
    jokers: 0
    # How many flips each card gives the next player. 0 makes it a plain card. From 0 to 20.
    chances: {J: 1, Q: 2, K: 3, A: 4, joker: 5}
    # The patterns that may be slapped. Your own, or any of: color3, color4, divorce, double,
    # flush3, flush4, hoagie, jack, joker, marriage, run3, run4, sandwich, tens, top_bottom.
    slaps: [double, sandwich]
    # Patterns of your own, by name, for `slaps` to switch on. The oldest card is first. A rank is
    # itself, a small letter is any one rank, x+1 is the next rank up and ? is any card. A list
    # means any of these: {triple: x x x, six_nine: [6 9, 9 6]}.
    patterns: {}
    # Where the cards go that a false slap costs. One of: burn (burns underneath), burn_top (burns
    # on top), pay (pays the flipper), none (is free).
    penalty: burn
    # How many cards a false slap costs. From 1 to 5.
    penalty_cards: 1
    # Whether a player with no cards may slap back in.
    slap_in: true
    # What a false slap costs a player who has no cards. One of: strike (is a strike), hand (bars
    # you a while).
    empty_penalty: strike
    # How many strikes put a player out. From 1 to 99.
    strikes: 3
    # What happens when a player runs out of cards while answering a challenge. One of: passes
    # (passes the debt), forfeits (loses the pile).
    run_out: passes
    # How many cards the winner must still flip, so that others can slap in. 0 is none. From 0 to
    # 162.
    last_chance: 3
    # Whether the first pattern that nobody slaps ends the last chance early. One of: after_cards
    # (after its flips), at_miss (at a missed slap).
    last_chance_ends: after_cards
    # Where a pile goes when it is won. One of: under (go under), shuffled (are shuffled).
    won_pile: under
    # How long play lasts before the most cards wins, or none for no limit. From 1 to 86400.
    time_limit: none
    # A game that gets this long ends as if its time had run out. From 1 to 1000000.
    max_flips: 20000

# A preset is a game by name: `screwball play slapjack`. It extends syn, ers or another preset.
presets:
  party:
    extends: syn
    title: Neighbor Party
    about: For a crowd. One life, a bus for the first out, and swaps go past Kings.
    lives: 1
    block: passes
    bus: true
  aces-high:
    extends: syn
    title: Aces High
    about: The Ace beats the King and blocks, and cutting one costs a life.
    ace: high
    deck_king: lose
  ers-full:
    extends: ers
    title: Ratscrew Full House
    about: Ratscrew with jokers and seven patterns to watch for.
    jokers: 2
    slaps: [double, sandwich, top_bottom, tens, marriage, run4, joker]
  ers-homemade:
    extends: ers
    title: Ratscrew Homemade
    about: Doubles, and three patterns of the kind that you can write yourself.
    patterns:
      six_nine: [6 9, 9 6]
      club: x ? ? ? x
      step_up: x x+1
    slaps: [double, six_nine, club, step_up]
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
  bell: false             # true: the terminal's bell rings when it is your turn
  showdown_waits: false   # true: each showdown in Screw Your Neighbor waits for Enter

# Each action takes one key or a list: a character, or a name such as space, enter, tab or f2.
keys:
  swap: s
  keep: k
  hint: h
  show: o                 # your card, at a shared keyboard. If o is taken, a free key is used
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

tournament:
  points: [12, 8, 4]      # for first, second, third and so on; 0 to 1000 each
  taking_part: 1          # 0 to 1000, for everyone
  time_limit: 180         # 10 to 3600 seconds, for a pile game that has no limit of its own

# Where a table for friends listens. No port is open until you host one.
hosting:
  bind: null              # an address of this machine. null: all of its IPv4 addresses
  port: null              # 0 picks a free one. null: 7777 if it is free
  public_url: null        # the address that guests use, behind a tunnel or proxy
