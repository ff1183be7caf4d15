format: 2
game: slapjack
title: Slapjack
family: ers
started: '2026-12-25T12:00:00Z'
seed: 2
gap_ms: 900
rules:
  decks: 1
  jokers: 0
  chances: {J: 0, Q: 0, K: 0, A: 0, joker: 0}
  slaps: [jack]
  penalty: pay
  penalty_cards: 1
  slap_in: true
  empty_penalty: strike
  strikes: 3
  run_out: passes
  last_chance: 52
  last_chance_ends: at_miss
  won_pile: shuffled
  time_limit: 90
  max_flips: 20000
seats:
- name: Dash
  bot: dash
  settings:
    style: impatient
    syn: {strategy: threshold, swap_at_or_below: 7, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.85, bluff_rate: 0.0, reads_tells: 0.0, think_ms: 150}
    ers:
      reaction_ms: 480
      spread_ms: 60
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.18
      miss_per_pattern: 0.06
      false_slap_rate: 0.16
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 15
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
    face:
      calm: (>_>)
      glad: (>v<)
      sore: (>_<)
      shocked: (>o>)
      portrait: [\\\\\, '== {}   ', '=  /| |\   ']
- name: Pip
  bot: pip
  settings:
    style: smug
    syn: {strategy: threshold, swap_at_or_below: 7, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: -3.0, grudge_shift: 0.0, reads_swaps: 0.9, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.7, bluff_rate: 0.35, reads_tells: 0.0, think_ms: 650}
    ers:
      reaction_ms: 500
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.6, marriage: 1.05, top_bottom: 1.2,
        tens: 1.6, divorce: 1.7, hoagie: 1.8, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.1
      miss_per_pattern: 0.1
      false_slap_rate: 0.02
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 25
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 0
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
    face:
      calm: (-v-)
      glad: (^v~)
      sore: (-n-)
      shocked: (ovo)
      portrait: [_/\_, /____\, '{}', <|=|>]
- name: Fizz
  bot: fizz
  settings:
    style: whimsical
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.5, whim_rate: 0.2, fallibility: 1.0,
      tell_rate: 0.9, bluff_rate: 0.1, reads_tells: 0.0, think_ms: 450}
    ers:
      reaction_ms: 580
      spread_ms: 130
      tail_ms: 170
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.28
      miss_per_pattern: 0.04
      false_slap_rate: 0.03
      random_slap_rate: 0.008
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 0
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
    face:
      calm: (*v*)
      glad: (*o*)
      sore: (*~*)
      shocked: (@_@)
      portrait: [o  O  o, \ | /, '{}', ~/ * \~]
events:
- {do: deal, t: 0, leader: 1, hands: {1: [3H, QH, 6S, QD, QC, 6D, 5S, AH, KD, KH, KS, 3S, JS, 10D, 7D, KC, 10S, 10C], 2: [3C, 7H, 3D, JC, QS, 4S, 8C, 10H, 9D, 8D, 5H, 9H, 2C, 6H, 8S, JD, 5D], 3: [6C, 8H, 2S, 4H, AD, AC, AS, 7C, JH, 7S, 9S, 5C, 9C, 4C, 4D, 2D, 2H]}, said: [{seat: 2, text: 'No flash photography, please.'}]}
- {do: flip, t: 0, number: 1, seat: 1, card: 3H}
- {do: flip, t: 900, number: 2, seat: 2, card: 3C}
- {do: flip, t: 1800, number: 3, seat: 3, card: 6C}
- {do: flip, t: 2700, number: 4, seat: 1, card: QH}
- {do: flip, t: 3600, number: 5, seat: 2, card: 7H}
- {do: flip, t: 4500, number: 6, seat: 3, card: 8H}
- {do: flip, t: 5400, number: 7, seat: 1, card: 6S}
- {do: flip, t: 6300, number: 8, seat: 2, card: 3D}
- {do: flip, t: 7200, number: 9, seat: 3, card: 2S}
- {do: flip, t: 8100, number: 10, seat: 1, card: QD}
- {do: flip, t: 9000, number: 11, seat: 2, card: JC, pattern: jack}
- {do: slap, t: 9226, seat: 1, aimed_at: 11, reaction_ms: 226, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 9226, seat: 1, count: 11, by: slap, said: [{seat: 1, text: 11 cards. Ugh. Heavy.}]}
- {do: shuffle, t: 9226, seat: 1, hand: [3H, 10C, 8H, 6C, KD, 2S, 6S, 3S, 10S, 7H, 6D, 3C, KH, KC, JS, 5S, 3D, AH, 10D, QH, QC, 7D, QD, KS, JC]}
- {do: slap, t: 9449, seat: 2, aimed_at: 11, reaction_ms: 449, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 10576, number: 12, seat: 1, card: 3H}
- {do: flip, t: 11476, number: 13, seat: 2, card: QS}
- {do: slap, t: 11728, seat: 1, aimed_at: 13, reaction_ms: 252, outcome: 'false', penalty: pay, cards: [10C], to: 2, why: took it for a jack}
- {do: flip, t: 12376, number: 14, seat: 3, card: 4H}
- {do: flip, t: 13276, number: 15, seat: 1, card: 8H}
- {do: flip, t: 14176, number: 16, seat: 2, card: 4S}
- {do: flip, t: 15076, number: 17, seat: 3, card: AD}
- {do: flip, t: 15976, number: 18, seat: 1, card: 6C}
- {do: flip, t: 16876, number: 19, seat: 2, card: 8C}
- {do: flip, t: 17776, number: 20, seat: 3, card: AC}
- {do: flip, t: 18676, number: 21, seat: 1, card: KD}
- {do: flip, t: 19576, number: 22, seat: 2, card: 10H}
- {do: flip, t: 20476, number: 23, seat: 3, card: AS}
- {do: flip, t: 21376, number: 24, seat: 1, card: 2S}
- {do: flip, t: 22276, number: 25, seat: 2, card: 9D}
- {do: flip, t: 23176, number: 26, seat: 3, card: 7C}
- {do: flip, t: 24076, number: 27, seat: 1, card: 6S}
- {do: flip, t: 24976, number: 28, seat: 2, card: 8D}
- {do: flip, t: 25876, number: 29, seat: 3, card: JH, pattern: jack}
- {do: slap, t: 26213, seat: 1, aimed_at: 29, reaction_ms: 337, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 26213, seat: 1, count: 18, by: slap}
- {do: shuffle, t: 26213, seat: 1, hand: [AH, 3D, AS, 7H, 8D, 9D, 2S, 4S, 10S, QH, 6S, 6C, 8C, 3H, KC, 5S, 7C, 3C, KS, KH, QD, JS, 7D, 4H, JH, KD, 8H, QC, AD, 3S, 6D, QS, 10H, JC, AC, 10D]}
- {do: slap, t: 26220, seat: 3, aimed_at: 29, reaction_ms: 344, outcome: late, pattern: jack, why: saw the jack, said: [{seat: 3, text: '7 ms? I''ve lost longer than that in the sofa.'}]}
- {do: slap, t: 26256, seat: 2, aimed_at: 29, reaction_ms: 380, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 27563, number: 30, seat: 1, card: AH}
- {do: flip, t: 28463, number: 31, seat: 2, card: 5H}
- {do: flip, t: 29363, number: 32, seat: 3, card: 7S}
- {do: flip, t: 30263, number: 33, seat: 1, card: 3D}
- {do: flip, t: 31163, number: 34, seat: 2, card: 9H}
- {do: flip, t: 32063, number: 35, seat: 3, card: 9S}
- {do: flip, t: 32963, number: 36, seat: 1, card: AS}
- {do: flip, t: 33863, number: 37, seat: 2, card: 2C}
- {do: flip, t: 34763, number: 38, seat: 3, card: 5C}
- {do: flip, t: 35663, number: 39, seat: 1, card: 7H}
- {do: flip, t: 36563, number: 40, seat: 2, card: 6H}
- {do: flip, t: 37463, number: 41, seat: 3, card: 9C}
- {do: flip, t: 38363, number: 42, seat: 1, card: 8D}
- {do: flip, t: 39263, number: 43, seat: 2, card: 8S}
- {do: flip, t: 40163, number: 44, seat: 3, card: 4C}
- {do: flip, t: 41063, number: 45, seat: 1, card: 9D}
- {do: flip, t: 41963, number: 46, seat: 2, card: JD, pattern: jack}
- {do: slap, t: 42288, seat: 2, aimed_at: 46, reaction_ms: 325, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 42288, seat: 2, count: 17, by: slap}
- {do: shuffle, t: 42288, seat: 2, hand: [9H, 3D, 6H, 2C, AS, 9S, 9D, 10C, 9C, 8D, 5C, 5D, 5H, 7S, 4C, 7H, AH, JD, 8S]}
- {do: flip, t: 43638, number: 47, seat: 2, card: 9H}
- {do: flip, t: 44538, number: 48, seat: 3, card: 4D}
- {do: flip, t: 45438, number: 49, seat: 1, card: 2S}
- {do: flip, t: 46338, number: 50, seat: 2, card: 3D}
- {do: flip, t: 47238, number: 51, seat: 3, card: 2D}
- {do: flip, t: 48138, number: 52, seat: 1, card: 4S}
- {do: flip, t: 49038, number: 53, seat: 2, card: 6H}
- {do: flip, t: 49938, number: 54, seat: 3, card: 2H}
- {do: flip, t: 50838, number: 55, seat: 1, card: 10S}
- {do: flip, t: 51738, number: 56, seat: 2, card: 2C}
- {do: flip, t: 52638, number: 57, seat: 1, card: QH}
- {do: flip, t: 53538, number: 58, seat: 2, card: AS}
- {do: flip, t: 54438, number: 59, seat: 1, card: 6S}
- {do: flip, t: 55338, number: 60, seat: 2, card: 9S}
- {do: flip, t: 56238, number: 61, seat: 1, card: 6C}
- {do: flip, t: 57138, number: 62, seat: 2, card: 9D}
- {do: flip, t: 58038, number: 63, seat: 1, card: 8C}
- {do: flip, t: 58938, number: 64, seat: 2, card: 10C}
- {do: flip, t: 59838, number: 65, seat: 1, card: 3H}
- {do: flip, t: 60738, number: 66, seat: 2, card: 9C}
- {do: flip, t: 61638, number: 67, seat: 1, card: KC}
- {do: flip, t: 62538, number: 68, seat: 2, card: 8D}
- {do: flip, t: 63438, number: 69, seat: 1, card: 5S}
- {do: flip, t: 64338, number: 70, seat: 2, card: 5C}
- {do: flip, t: 65238, number: 71, seat: 1, card: 7C}
- {do: flip, t: 66138, number: 72, seat: 2, card: 5D}
- {do: flip, t: 67038, number: 73, seat: 1, card: 3C}
- {do: flip, t: 67938, number: 74, seat: 2, card: 5H}
- {do: flip, t: 68838, number: 75, seat: 1, card: KS}
- {do: flip, t: 69738, number: 76, seat: 2, card: 7S}
- {do: flip, t: 70638, number: 77, seat: 1, card: KH}
- {do: flip, t: 71538, number: 78, seat: 2, card: 4C}
- {do: flip, t: 72438, number: 79, seat: 1, card: QD}
- {do: flip, t: 73338, number: 80, seat: 2, card: 7H}
- {do: flip, t: 74238, number: 81, seat: 1, card: JS, pattern: jack}
- {do: slap, t: 74517, seat: 1, aimed_at: 81, reaction_ms: 279, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 74517, seat: 1, count: 35, by: slap}
- {do: shuffle, t: 74517, seat: 1, hand: [9C, 5H, 8H, 7S, 3D, KC, 4C, 2C, QD, 4H, AC, JS, 8D, 8C, 7H, 7C, 9H, 9S, 7D, JH, KS, 10S, AD, 6D, 3H, 10H, 5S, QH, 4D, 5C, QC, 4S, 10C, 3S, 10D, 2H, QS, KH, 9D, 2D, 6S, JC, AS, 5D, KD, 6H, 6C, 2S, 3C]}
- {do: slap, t: 74525, seat: 2, aimed_at: 81, reaction_ms: 287, outcome: late, pattern: jack, why: saw the jack}
- {do: slap, t: 74627, seat: 3, aimed_at: 81, reaction_ms: 389, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 75867, number: 82, seat: 1, card: 9C}
- {do: flip, t: 76767, number: 83, seat: 2, card: AH}
- {do: flip, t: 77667, number: 84, seat: 1, card: 5H}
- {do: flip, t: 78567, number: 85, seat: 2, card: JD, pattern: jack}
- {do: slap, t: 78930, seat: 1, aimed_at: 85, reaction_ms: 363, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 78930, seat: 1, count: 4, by: slap, said: [{seat: 2, text: '363 ms. Rather showy, I thought.'}]}
- {do: shuffle, t: 78930, seat: 1, hand: [6D, 2S, 7H, 2D, QD, 6C, KD, 2H, AS, QC, 4C, KS, 5D, 9D, KC, 10C, 2C, 3C, KH, 7C, 10S, 9C, 10H, 8D, 3H, QH, 8C, 9H, AD, AH, JH, JC, AC, 4S, 5S, JD, 8H, 6S, 6H, 5H, 7S, 3S, 9S, 7D, 3D, 5C, QS, 4D, JS, 4H, 10D]}
- {do: slap, t: 78962, seat: 2, aimed_at: 85, reaction_ms: 395, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 80280, number: 86, seat: 1, card: 6D}
- {do: flip, t: 81180, number: 87, seat: 2, card: 8S}
- {do: flip, t: 82080, number: 88, seat: 1, card: 2S}
- {do: take, t: 83180, seat: 1, count: 3, by: last_flip}
- {do: shuffle, t: 83180, seat: 1, hand: [8S, 10C, 6D, 9D, 5D, 5H, 5S, 2D, 8C, 2C, 3D, 4C, KS, KH, 8D, 4D, 3S, AS, QC, 8H, 6H, JC, 5C, 6C, 9S, 9H, JD, QD, 10D, JH, 7H, QS, 3C, 9C, KD, 7D, 3H, AC, AH, KC, 7C, 10H, JS, 4H, 7S, 10S, 2H, 4S, QH, 2S, 6S, AD]}
- {do: flip, t: 84530, number: 89, seat: 1, card: 8S}
- {do: flip, t: 85430, number: 90, seat: 1, card: 10C}
- {do: flip, t: 86330, number: 91, seat: 1, card: 6D}
- {do: flip, t: 87230, number: 92, seat: 1, card: 9D}
- {do: flip, t: 88130, number: 93, seat: 1, card: 5D}
- {do: flip, t: 89030, number: 94, seat: 1, card: 5H}
- {do: flip, t: 89930, number: 95, seat: 1, card: 5S}
- {do: flip, t: 90830, number: 96, seat: 1, card: 2D}
- {do: flip, t: 91730, number: 97, seat: 1, card: 8C}
- {do: flip, t: 92630, number: 98, seat: 1, card: 2C}
- {do: flip, t: 93530, number: 99, seat: 1, card: 3D}
- {do: flip, t: 94430, number: 100, seat: 1, card: 4C}
- {do: flip, t: 95330, number: 101, seat: 1, card: KS}
- {do: flip, t: 96230, number: 102, seat: 1, card: KH}
- {do: flip, t: 97130, number: 103, seat: 1, card: 8D}
- {do: flip, t: 98030, number: 104, seat: 1, card: 4D}
- {do: flip, t: 98930, number: 105, seat: 1, card: 3S}
- {do: flip, t: 99830, number: 106, seat: 1, card: AS}
- {do: flip, t: 100730, number: 107, seat: 1, card: QC}
- {do: flip, t: 101630, number: 108, seat: 1, card: 8H}
- {do: flip, t: 102530, number: 109, seat: 1, card: 6H}
- {do: flip, t: 103430, number: 110, seat: 1, card: JC, pattern: jack}
- {do: slap, t: 103882, seat: 3, aimed_at: 110, reaction_ms: 452, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 103882, seat: 3, count: 22, by: slap, said: [{seat: 3, text: A wild jack! Don't startle it.}]}
- {do: end, t: 104882, winners: [1], reason: time_limit, said: [{seat: 1, text: 'Won. Victory lap. Did it. Again?'}, {seat: 3, text: I thought we were all on the same side.}]}
