format: 2
game: ers
title: Egyptian Rat Screw
family: ers
started: '2026-12-29T06:04:23Z'
seed: 2000000002
fixed: [deal]
gap_ms: 900
rules:
  decks: 1
  jokers: 0
  chances: {J: 1, Q: 2, K: 3, A: 4, joker: 5}
  slaps: [double, sandwich]
  penalty: burn
  penalty_cards: 1
  slap_in: true
  empty_penalty: strike
  strikes: 3
  run_out: passes
  last_chance: 3
  last_chance_ends: after_cards
  won_pile: under
  time_limit: null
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
- {do: deal, t: 0, leader: 1, hands: {1: [7H, 5D, 2C, JS, 9C, 3D], 2: [7S, 5S, 3H, 4H, 9D, 8C]}, said: [{seat: 2, text: 'Ooh, is it now again?'}]}
- {do: flip, t: 0, number: 1, seat: 1, card: 7H}
- {do: flip, t: 900, number: 2, seat: 2, card: 7S, pattern: double}
- {do: slap, t: 1344, seat: 1, aimed_at: 2, reaction_ms: 444, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 1344, seat: 1, count: 2, by: slap}
- {do: slap, t: 1716, seat: 2, aimed_at: 2, reaction_ms: 816, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 2694, number: 3, seat: 1, card: 5D}
- {do: flip, t: 3594, number: 4, seat: 2, card: 5S, pattern: double}
- {do: slap, t: 4077, seat: 1, aimed_at: 4, reaction_ms: 483, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 4077, seat: 1, count: 2, by: slap}
- {do: slap, t: 4340, seat: 2, aimed_at: 4, reaction_ms: 746, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 5427, number: 5, seat: 1, card: 2C}
- {do: flip, t: 6327, number: 6, seat: 2, card: 3H}
- {do: flip, t: 7227, number: 7, seat: 1, card: JS}
- {do: flip, t: 8127, number: 8, seat: 2, card: 4H}
- {do: slap, t: 8622, seat: 1, aimed_at: 8, reaction_ms: 495, outcome: 'false', penalty: burn, cards: [9C], why: took it for a sandwich, note: 'No sandwich, Dash.'}
- {do: take, t: 9227, seat: 1, count: 5, by: challenge, said: [{seat: 1, text: Just warming up.}]}
- {do: flip, t: 10577, number: 9, seat: 1, card: 3D}
- {do: flip, t: 11477, number: 10, seat: 2, card: 9D}
- {do: flip, t: 12377, number: 11, seat: 1, card: 7H}
- {do: flip, t: 13277, number: 12, seat: 2, card: 8C}
- {do: flip, t: 14177, number: 13, seat: 1, card: 7S, pattern: sandwich}
- {do: slap, t: 14536, seat: 2, aimed_at: 13, reaction_ms: 359, outcome: won, pattern: sandwich, why: saw the sandwich, note: 359 ms!}
- {do: take, t: 14536, seat: 2, count: 5, by: slap}
- {do: slap, t: 14669, seat: 1, aimed_at: 13, reaction_ms: 492, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 15886, number: 14, seat: 2, card: 3D}
- {do: flip, t: 16786, number: 15, seat: 1, card: 5D}
- {do: flip, t: 17686, number: 16, seat: 2, card: 9D}
- {do: flip, t: 18586, number: 17, seat: 1, card: 5S, pattern: sandwich}
- {do: slap, t: 19167, seat: 1, aimed_at: 17, reaction_ms: 581, outcome: won, pattern: sandwich, why: saw the sandwich}
- {do: take, t: 19167, seat: 1, count: 4, by: slap}
- {do: slap, t: 19281, seat: 2, aimed_at: 17, reaction_ms: 695, outcome: late, pattern: sandwich, why: saw the sandwich, said: [{seat: 2, text: I stopped to think about otters.}]}
- {do: flip, t: 20517, number: 18, seat: 1, card: 9C}
- {do: flip, t: 21417, number: 19, seat: 2, card: 7H}
- {do: flip, t: 22317, number: 20, seat: 1, card: 2C}
- {do: flip, t: 23217, number: 21, seat: 2, card: 8C}
- {do: flip, t: 24117, number: 22, seat: 1, card: 3H}
- {do: flip, t: 25017, number: 23, seat: 2, card: 7S}
- {do: flip, t: 25917, number: 24, seat: 1, card: JS}
- {do: take, t: 27017, seat: 1, count: 7, by: challenge}
- {do: flip, t: 28367, number: 25, seat: 1, card: 4H}
- {do: flip, t: 29267, number: 26, seat: 1, card: 3D}
- {do: flip, t: 30167, number: 27, seat: 1, card: 5D}
- {do: end, t: 31267, winners: [1], reason: all_cards, said: [{seat: 1, text: '3-0, Fizz. Write it down, I can''t stop.'}, {seat: 2, text: 'I''ll make you a crown, Dash. It may be cheese.'}]}
