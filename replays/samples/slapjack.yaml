format: 3
game: slapjack
title: Slapjack
family: ers
started: '2026-12-25T12:00:00Z'
seed: 2
gap_ms: 900
rules: {decks: 1, jokers: 0, chances: {J: 0, Q: 0, K: 0, A: 0, joker: 0}, slaps: [jack], penalty: pay, penalty_cards: 1,
  slap_in: true, empty_penalty: strike, strikes: 3, run_out: passes, last_chance: 52, last_chance_ends: at_miss,
  won_pile: shuffled, time_limit: 90, max_flips: 20000}
seats:
- {name: Dash, bot: dash,
  settings: {style: impatient,
    ers: {reaction_ms: 480, spread_ms: 60, tail_ms: 83, pattern_time: {jack: 0.63}, miss_rate: 0.18,
      miss_per_pattern: 0.06, false_slap_rate: 0.16, fatigue_ms_per_min: 15, memory_error: 0.1, anticipation_ms: 330},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (>_>), glad: (>v<), sore: (>_<), shocked: (>o>), portrait: [\\\\\, '== {}   ', '=  /| |\   '],
      picture: dash},
    moods: [{name: nervous, when: lives is 1 or trailing and cards < 14, add: {false_slap_rate: 0.3}, face: sore},
      {name: bored, when: round >= 6 or game is ers and seconds >= 240, add: {miss_rate: 0.15}, face: sore}]}}
- {name: Pip, bot: pip,
  settings: {style: smug,
    ers: {reaction_ms: 500, spread_ms: 46, tail_ms: 83, pattern_time: {jack: 0.63}, miss_rate: 0.1,
      miss_per_pattern: 0.1, false_slap_rate: 0.02, tilt_ms: 25, memory_error: 0.1, anticipation_ms: 330},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (-v-), glad: (^v~), sore: (-n-), shocked: (ovo), portrait: [_/\_, /____\, '{}', <|=|>], picture: pip},
    moods: [{name: rattled, when: lives is 1 or game is syn and trailing or races_lost >= 3,
      add: {miss_rate: 0.2, memory: -0.2}, face: shocked},
      {name: smug, when: leading, add: {reaction_ms: 40}, face: glad}]}}
- {name: Fizz, bot: fizz,
  settings: {style: whimsical,
    ers: {reaction_ms: 580, spread_ms: 130, tail_ms: 170, pattern_time: {jack: 0.63}, miss_rate: 0.28,
      miss_per_pattern: 0.04, false_slap_rate: 0.03, random_slap_rate: 0.008, memory_error: 0.1, anticipation_ms: 330},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (*v*), glad: (*o*), sore: (*~*), shocked: (@_@), portrait: [o  O  o, \ | /, '{}', ~/ * \~],
      picture: fizz},
    moods: [{name: giddy, when: dealing or races_lost is 0 and leading, add: {random_slap_rate: 0.04}, face: glad}]}}
events:
- {do: deal, t: 0, leader: Dash,
  hands: {Dash: [3H, QH, 6S, QD, QC, 6D, 5S, AH, KD, KH, KS, 3S, JS, 10D, 7D, KC, 10S, 10C],
    Pip: [3C, 7H, 3D, JC, QS, 4S, 8C, 10H, 9D, 8D, 5H, 9H, 2C, 6H, 8S, JD, 5D],
    Fizz: [6C, 8H, 2S, 4H, AD, AC, AS, 7C, JH, 7S, 9S, 5C, 9C, 4C, 4D, 2D, 2H]},
  said: [{seat: Pip, text: 'No flash photography, please.'}]}
# Pile 1. Dash leads. Cards: Dash 18, Pip 17, Fizz 17
- {do: flip, t: 0, number: 1, seat: Dash, card: 3H}
- {do: flip, t: 900, number: 2, seat: Pip, card: 3C}
- {do: flip, t: 1800, number: 3, seat: Fizz, card: 6C}
- {do: flip, t: 2700, number: 4, seat: Dash, card: QH}
- {do: flip, t: 3600, number: 5, seat: Pip, card: 7H}
- {do: flip, t: 4500, number: 6, seat: Fizz, card: 8H}
- {do: flip, t: 5400, number: 7, seat: Dash, card: 6S}
- {do: flip, t: 6300, number: 8, seat: Pip, card: 3D}
- {do: flip, t: 7200, number: 9, seat: Fizz, card: 2S}
- {do: flip, t: 8100, number: 10, seat: Dash, card: QD}
- {do: flip, t: 9000, number: 11, seat: Pip, card: JC, pattern: jack, missed: [{seat: Fizz, why: miss_rate 28%}]}
- {do: slap, t: 9226, seat: Dash, aimed_at: 11, reaction_ms: 226, outcome: won, pattern: jack,
  why: 'saw it: reaction_ms 480, x0.63 pattern, +2 tired, -79 by chance'}
- {do: take, t: 9226, seat: Dash, count: 11, by: slap, said: [{seat: Dash, text: 11 cards. Ugh. Heavy.}]}
- {do: shuffle, t: 9226, seat: Dash,
  hand: [3H, 10C, 8H, 6C, KD, 2S, 6S, 3S, 10S, 7H, 6D, 3C, KH, KC, JS, 5S, 3D, AH, 10D, QH, QC, 7D, QD, KS, JC]}
- {do: slap, t: 9449, seat: Pip, aimed_at: 11, reaction_ms: 449, outcome: late, pattern: jack,
  why: 'saw it: reaction_ms 500, x0.63 pattern, +134 by chance'}
# Pile 2. Dash leads. Cards: Dash 25, Pip 13, Fizz 14
- {do: flip, t: 10576, number: 12, seat: Dash, card: 3H}
- {do: flip, t: 11476, number: 13, seat: Pip, card: QS}
- {do: slap, t: 11728, seat: Dash, aimed_at: 13, reaction_ms: 252, outcome: 'false', penalty: pay, cards: [10C],
  to: Pip, why: 'took it for a jack: false_slap_rate 16%'}
- {do: flip, t: 12376, number: 14, seat: Fizz, card: 4H}
- {do: flip, t: 13276, number: 15, seat: Dash, card: 8H}
- {do: flip, t: 14176, number: 16, seat: Pip, card: 4S}
- {do: flip, t: 15076, number: 17, seat: Fizz, card: AD}
- {do: flip, t: 15976, number: 18, seat: Dash, card: 6C}
- {do: flip, t: 16876, number: 19, seat: Pip, card: 8C}
- {do: flip, t: 17776, number: 20, seat: Fizz, card: AC}
- {do: flip, t: 18676, number: 21, seat: Dash, card: KD}
- {do: flip, t: 19576, number: 22, seat: Pip, card: 10H}
- {do: flip, t: 20476, number: 23, seat: Fizz, card: AS}
- {do: flip, t: 21376, number: 24, seat: Dash, card: 2S}
- {do: flip, t: 22276, number: 25, seat: Pip, card: 9D}
- {do: flip, t: 23176, number: 26, seat: Fizz, card: 7C}
- {do: flip, t: 24076, number: 27, seat: Dash, card: 6S}
- {do: flip, t: 24976, number: 28, seat: Pip, card: 8D}
- {do: flip, t: 25876, number: 29, seat: Fizz, card: JH, pattern: jack}
- {do: slap, t: 26213, seat: Dash, aimed_at: 29, reaction_ms: 337, outcome: won, pattern: jack,
  why: 'saw it: reaction_ms 480, x0.63 pattern, +6 tired, +28 by chance'}
- {do: take, t: 26213, seat: Dash, count: 18, by: slap}
- {do: shuffle, t: 26213, seat: Dash,
  hand: [AH, 3D, AS, 7H, 8D, 9D, 2S, 4S, 10S, QH, 6S, 6C, 8C, 3H, KC, 5S, 7C, 3C, KS, KH, QD, JS, 7D, 4H, JH, KD, 8H,
    QC, AD, 3S, 6D, QS, 10H, JC, AC, 10D]}
- {do: slap, t: 26220, seat: Fizz, aimed_at: 29, reaction_ms: 344, outcome: late, pattern: jack,
  why: 'saw it: reaction_ms 580, x0.63 pattern, -21 by chance',
  said: [{seat: Fizz, text: '7 ms? I''ve lost longer than that in the sofa.'}]}
- {do: slap, t: 26256, seat: Pip, aimed_at: 29, reaction_ms: 380, outcome: late, pattern: jack,
  why: 'saw it: reaction_ms 500, x0.63 pattern, +25 tilt, +40 by chance'}
# Pile 3. Dash leads. Cards: Dash 36, Pip 8, Fizz 8
- {do: flip, t: 27563, number: 30, seat: Dash, card: AH}
- {do: flip, t: 28463, number: 31, seat: Pip, card: 5H}
- {do: flip, t: 29363, number: 32, seat: Fizz, card: 7S}
- {do: flip, t: 30263, number: 33, seat: Dash, card: 3D}
- {do: flip, t: 31163, number: 34, seat: Pip, card: 9H}
- {do: flip, t: 32063, number: 35, seat: Fizz, card: 9S}
- {do: flip, t: 32963, number: 36, seat: Dash, card: AS}
- {do: flip, t: 33863, number: 37, seat: Pip, card: 2C}
- {do: flip, t: 34763, number: 38, seat: Fizz, card: 5C}
- {do: flip, t: 35663, number: 39, seat: Dash, card: 7H}
- {do: flip, t: 36563, number: 40, seat: Pip, card: 6H}
- {do: flip, t: 37463, number: 41, seat: Fizz, card: 9C}
- {do: flip, t: 38363, number: 42, seat: Dash, card: 8D}
- {do: flip, t: 39263, number: 43, seat: Pip, card: 8S}
- {do: flip, t: 40163, number: 44, seat: Fizz, card: 4C}
- {do: flip, t: 41063, number: 45, seat: Dash, card: 9D}
- {do: flip, t: 41963, number: 46, seat: Pip, card: JD, pattern: jack,
  missed: [{seat: Dash, why: miss_rate 18%}, {seat: Fizz, why: miss_rate 28%}]}
- {do: slap, t: 42288, seat: Pip, aimed_at: 46, reaction_ms: 325, outcome: won, pattern: jack,
  why: 'saw it: reaction_ms 500, x0.63 pattern, +50 tilt, -40 by chance'}
- {do: take, t: 42288, seat: Pip, count: 17, by: slap}
- {do: shuffle, t: 42288, seat: Pip,
  hand: [9H, 3D, 6H, 2C, AS, 9S, 9D, 10C, 9C, 8D, 5C, 5D, 5H, 7S, 4C, 7H, AH, JD, 8S]}
# Pile 4. Pip leads. Cards: Dash 30, Pip 19, Fizz 3
- {do: flip, t: 43638, number: 47, seat: Pip, card: 9H}
- {do: flip, t: 44538, number: 48, seat: Fizz, card: 4D}
- {do: flip, t: 45438, number: 49, seat: Dash, card: 2S}
- {do: flip, t: 46338, number: 50, seat: Pip, card: 3D}
- {do: flip, t: 47238, number: 51, seat: Fizz, card: 2D}
- {do: flip, t: 48138, number: 52, seat: Dash, card: 4S}
- {do: flip, t: 49038, number: 53, seat: Pip, card: 6H}
- {do: flip, t: 49938, number: 54, seat: Fizz, card: 2H}
- {do: flip, t: 50838, number: 55, seat: Dash, card: 10S}
- {do: flip, t: 51738, number: 56, seat: Pip, card: 2C}
- {do: flip, t: 52638, number: 57, seat: Dash, card: QH}
- {do: flip, t: 53538, number: 58, seat: Pip, card: AS}
- {do: flip, t: 54438, number: 59, seat: Dash, card: 6S}
- {do: flip, t: 55338, number: 60, seat: Pip, card: 9S}
- {do: flip, t: 56238, number: 61, seat: Dash, card: 6C}
- {do: flip, t: 57138, number: 62, seat: Pip, card: 9D}
- {do: flip, t: 58038, number: 63, seat: Dash, card: 8C}
- {do: flip, t: 58938, number: 64, seat: Pip, card: 10C}
- {do: flip, t: 59838, number: 65, seat: Dash, card: 3H}
- {do: flip, t: 60738, number: 66, seat: Pip, card: 9C}
- {do: flip, t: 61638, number: 67, seat: Dash, card: KC}
- {do: flip, t: 62538, number: 68, seat: Pip, card: 8D}
- {do: flip, t: 63438, number: 69, seat: Dash, card: 5S}
- {do: flip, t: 64338, number: 70, seat: Pip, card: 5C}
- {do: flip, t: 65238, number: 71, seat: Dash, card: 7C}
- {do: flip, t: 66138, number: 72, seat: Pip, card: 5D}
- {do: flip, t: 67038, number: 73, seat: Dash, card: 3C}
- {do: flip, t: 67938, number: 74, seat: Pip, card: 5H}
- {do: flip, t: 68838, number: 75, seat: Dash, card: KS}
- {do: flip, t: 69738, number: 76, seat: Pip, card: 7S}
- {do: flip, t: 70638, number: 77, seat: Dash, card: KH}
- {do: flip, t: 71538, number: 78, seat: Pip, card: 4C}
- {do: flip, t: 72438, number: 79, seat: Dash, card: QD}
- {do: flip, t: 73338, number: 80, seat: Pip, card: 7H}
- {do: flip, t: 74238, number: 81, seat: Dash, card: JS, pattern: jack}
- {do: slap, t: 74517, seat: Dash, aimed_at: 81, reaction_ms: 279, outcome: won, pattern: jack,
  why: 'saw it: reaction_ms 480, x0.63 pattern, +19 tired, -42 by chance'}
- {do: take, t: 74517, seat: Dash, count: 35, by: slap}
- {do: shuffle, t: 74517, seat: Dash,
  hand: [9C, 5H, 8H, 7S, 3D, KC, 4C, 2C, QD, 4H, AC, JS, 8D, 8C, 7H, 7C, 9H, 9S, 7D, JH, KS, 10S, AD, 6D, 3H, 10H, 5S,
    QH, 4D, 5C, QC, 4S, 10C, 3S, 10D, 2H, QS, KH, 9D, 2D, 6S, JC, AS, 5D, KD, 6H, 6C, 2S, 3C]}
- {do: slap, t: 74525, seat: Pip, aimed_at: 81, reaction_ms: 287, outcome: late, pattern: jack,
  why: 'saw it: reaction_ms 500, x0.63 pattern, -28 by chance'}
- {do: slap, t: 74627, seat: Fizz, aimed_at: 81, reaction_ms: 389, outcome: late, pattern: jack,
  why: 'saw it: reaction_ms 580, x0.63 pattern, +24 by chance'}
# Pile 5. Dash leads. Cards: Dash 49, Pip 3, Fizz 0
- {do: flip, t: 75867, number: 82, seat: Dash, card: 9C}
- {do: flip, t: 76767, number: 83, seat: Pip, card: AH}
- {do: flip, t: 77667, number: 84, seat: Dash, card: 5H}
- {do: flip, t: 78567, number: 85, seat: Pip, card: JD, pattern: jack, missed: [{seat: Fizz, why: miss_rate 28%}]}
- {do: slap, t: 78930, seat: Dash, aimed_at: 85, reaction_ms: 363, outcome: won, pattern: jack,
  why: 'saw it: reaction_ms 480, x0.63 pattern, +20 tired, +41 by chance'}
- {do: take, t: 78930, seat: Dash, count: 4, by: slap, said: [{seat: Pip, text: '363 ms. Rather showy, I thought.'}]}
- {do: shuffle, t: 78930, seat: Dash,
  hand: [6D, 2S, 7H, 2D, QD, 6C, KD, 2H, AS, QC, 4C, KS, 5D, 9D, KC, 10C, 2C, 3C, KH, 7C, 10S, 9C, 10H, 8D, 3H, QH, 8C,
    9H, AD, AH, JH, JC, AC, 4S, 5S, JD, 8H, 6S, 6H, 5H, 7S, 3S, 9S, 7D, 3D, 5C, QS, 4D, JS, 4H, 10D]}
- {do: slap, t: 78962, seat: Pip, aimed_at: 85, reaction_ms: 395, outcome: late, pattern: jack,
  why: 'saw it: reaction_ms 500, x0.63 pattern, +25 tilt, +55 by chance'}
# Pile 6. Dash leads. Cards: Dash 51, Pip 1, Fizz 0
- {do: flip, t: 80280, number: 86, seat: Dash, card: 6D}
- {do: flip, t: 81180, number: 87, seat: Pip, card: 8S}
- {do: flip, t: 82080, number: 88, seat: Dash, card: 2S}
- {do: take, t: 83180, seat: Dash, count: 3, by: last_flip}
- {do: shuffle, t: 83180, seat: Dash,
  hand: [8S, 10C, 6D, 9D, 5D, 5H, 5S, 2D, 8C, 2C, 3D, 4C, KS, KH, 8D, 4D, 3S, AS, QC, 8H, 6H, JC, 5C, 6C, 9S, 9H, JD,
    QD, 10D, JH, 7H, QS, 3C, 9C, KD, 7D, 3H, AC, AH, KC, 7C, 10H, JS, 4H, 7S, 10S, 2H, 4S, QH, 2S, 6S, AD]}
# Pile 7. Dash leads. Cards: Dash 52, Pip 0, Fizz 0
- {do: flip, t: 84530, number: 89, seat: Dash, card: 8S}
- {do: flip, t: 85430, number: 90, seat: Dash, card: 10C}
- {do: flip, t: 86330, number: 91, seat: Dash, card: 6D}
- {do: flip, t: 87230, number: 92, seat: Dash, card: 9D}
- {do: flip, t: 88130, number: 93, seat: Dash, card: 5D}
- {do: flip, t: 89030, number: 94, seat: Dash, card: 5H}
- {do: flip, t: 89930, number: 95, seat: Dash, card: 5S}
- {do: flip, t: 90830, number: 96, seat: Dash, card: 2D}
- {do: flip, t: 91730, number: 97, seat: Dash, card: 8C}
- {do: flip, t: 92630, number: 98, seat: Dash, card: 2C}
- {do: flip, t: 93530, number: 99, seat: Dash, card: 3D}
- {do: flip, t: 94430, number: 100, seat: Dash, card: 4C}
- {do: flip, t: 95330, number: 101, seat: Dash, card: KS}
- {do: flip, t: 96230, number: 102, seat: Dash, card: KH}
- {do: flip, t: 97130, number: 103, seat: Dash, card: 8D}
- {do: flip, t: 98030, number: 104, seat: Dash, card: 4D}
- {do: flip, t: 98930, number: 105, seat: Dash, card: 3S}
- {do: flip, t: 99830, number: 106, seat: Dash, card: AS}
- {do: flip, t: 100730, number: 107, seat: Dash, card: QC}
- {do: flip, t: 101630, number: 108, seat: Dash, card: 8H}
- {do: flip, t: 102530, number: 109, seat: Dash, card: 6H}
- {do: flip, t: 103430, number: 110, seat: Dash, card: JC, pattern: jack, missed: [{seat: Pip, why: miss_rate 10%}]}
- {do: slap, t: 103882, seat: Fizz, aimed_at: 110, reaction_ms: 452, outcome: won, pattern: jack,
  why: 'saw it: reaction_ms 580, x0.63 pattern, +87 by chance', moods: [{seat: Pip, mood: rattled}]}
- {do: take, t: 103882, seat: Fizz, count: 22, by: slap,
  said: [{seat: Pip, text: 'Where? Where was it? My monocle has steamed up.'}]}
- {do: end, t: 104882, winners: [Dash], reason: time_limit,
  said: [{seat: Dash, text: Mail me the trophy.}, {seat: Fizz, text: What a good ending. I didn't see the middle.}]}
