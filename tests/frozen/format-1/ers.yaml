format: 1
game: ers
title: Egyptian Rat Screw
family: ers
started: '2026-12-25T04:14:42Z'
seed: 2
fixed: [seed, deal]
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
  strikes: 1
  run_out: passes
  last_chance: 3
  last_chance_ends: after_cards
  won_pile: shuffled
  time_limit: null
  max_flips: 20000
seats:
- {name: Ann}
- name: Textbook
  bot: textbook
  settings:
    style: by the book
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 0.0}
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
- {name: Bo}
events:
- {do: deal, t: 0, leader: 1, hands: {1: [5C, 9C, QH], 2: [5D, 3C, 7S], 3: []}}
- {do: flip, t: 0, number: 1, seat: 1, card: 5C}
- {do: slap, t: 300, seat: 3, aimed_at: 1, reaction_ms: 300, outcome: 'false', penalty: strike}
- {do: out, t: 300, seat: 3}
- {do: flip, t: 900, number: 2, seat: 2, card: 5D, pattern: double}
- {do: slap, t: 1300, seat: 1, aimed_at: 2, reaction_ms: 400, outcome: won, pattern: double}
- {do: take, t: 1300, seat: 1, count: 2, by: slap}
- {do: shuffle, t: 1300, seat: 1, hand: [9C, 5D, QH, 5C]}
- {do: slap, t: 1428, seat: 2, aimed_at: 2, reaction_ms: 528, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 2700, number: 3, seat: 1, card: 9C}
- {do: slap, t: 3000, seat: 1, aimed_at: 3, reaction_ms: 300, outcome: 'false', penalty: burn, cards: [5D]}
- {do: pause, t: 3100}
- {do: flip, t: 3600, number: 4, seat: 2, card: 3C}
- {do: flip, t: 4500, number: 5, seat: 1, card: QH}
- {do: flip, t: 5400, number: 6, seat: 2, card: 7S}
- {do: take, t: 6500, seat: 1, count: 5, by: challenge}
- {do: shuffle, t: 6500, seat: 1, hand: [5D, 7S, 3C, QH, 9C, 5C]}
- {do: flip, t: 7850, number: 7, seat: 1, card: 5D}
- {do: flip, t: 8750, number: 8, seat: 1, card: 7S}
- {do: flip, t: 9650, number: 9, seat: 1, card: 3C}
- {do: end, t: 10750, winners: [1], reason: all_cards}
