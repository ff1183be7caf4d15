format: 2
game: ers-homemade
title: Ratscrew Homemade
family: ers
started: '2026-12-29T05:34:02Z'
seed: 2000000000
fixed: [deal]
gap_ms: 900
rules:
  decks: 1
  jokers: 0
  chances: {J: 1, Q: 2, K: 3, A: 4, joker: 5}
  slaps: [double, six_nine, club, step_up]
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
  max_flips: 9
  patterns:
    six_nine: [6 9, 9 6]
    club: ['x ? ? ? x']
    step_up: [x x+1]
seats:
- name: Textbook
  bot: textbook
  settings:
    style: by the book
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 0.0,
      tell_rate: 0.0, bluff_rate: 0.0, reads_tells: 0.0, think_ms: 550}
    ers:
      reaction_ms: 570
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.0
      miss_per_pattern: 0.0
      false_slap_rate: 0.0
      random_slap_rate: 0.0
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
      calm: (._.)
      glad: (^.^)
      sore: (;_;)
      shocked: (o_o)
      portrait: ['_______', '''--___--''', '{}', '/[_|_]\']
- name: Statue
  bot: statue
  settings:
    style: motionless
    syn: {strategy: threshold, swap_at_or_below: 0, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 0.0,
      tell_rate: 0.0, bluff_rate: 0.0, reads_tells: 0.0, think_ms: 550}
    ers:
      reaction_ms: 570
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 1.0
      miss_per_pattern: 0.0
      false_slap_rate: 0.0
      random_slap_rate: 0.0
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
      calm: '[-_-]'
      glad: '[-_-]'
      sore: '[-_-]'
      shocked: '[-_-]'
      portrait: ['_____', '{}', '|___|', /_____\]
events:
- {do: deal, t: 0, leader: 1, hands: {1: [6C, 4H, 10S, 4D, 8C], 2: [9D, 2S, 7C, 7H, 3C]}}
- {do: flip, t: 0, number: 1, seat: 1, card: 6C}
- {do: flip, t: 900, number: 2, seat: 2, card: 9D, pattern: six_nine}
- {do: slap, t: 1447, seat: 1, aimed_at: 2, reaction_ms: 547, outcome: won, pattern: six_nine, why: saw the six_nine}
- {do: take, t: 1447, seat: 1, count: 2, by: slap}
- {do: flip, t: 2797, number: 3, seat: 1, card: 4H}
- {do: flip, t: 3697, number: 4, seat: 2, card: 2S}
- {do: flip, t: 4597, number: 5, seat: 1, card: 10S}
- {do: flip, t: 5497, number: 6, seat: 2, card: 7C}
- {do: flip, t: 6397, number: 7, seat: 1, card: 4D, pattern: club}
- {do: slap, t: 7155, seat: 1, aimed_at: 7, reaction_ms: 758, outcome: won, pattern: club, why: saw the club}
- {do: take, t: 7155, seat: 1, count: 5, by: slap}
- {do: flip, t: 8505, number: 8, seat: 1, card: 8C}
- {do: flip, t: 9405, number: 9, seat: 2, card: 7H}
- {do: flip, t: 10305, number: 10, seat: 1, card: 6C}
- {do: flip, t: 11205, number: 11, seat: 2, card: 3C}
- {do: flip, t: 12105, number: 12, seat: 1, card: 9D}
- {do: take, t: 13205, seat: 1, count: 5, by: last_flip}
- {do: end, t: 14205, winners: [1], reason: all_cards}
