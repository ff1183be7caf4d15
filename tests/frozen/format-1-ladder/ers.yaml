format: 1
game: ers
title: Egyptian Rat Screw
family: ers
started: '2026-01-01T00:03:00Z'
seed: 3
rung: doze
gap_ms: 1212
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
  max_flips: 30
seats:
- {name: You}
- name: Doze
  bot: doze
  level: '200'
  settings:
    style: sleepy
    syn: {strategy: threshold, swap_at_or_below: 3, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 6.0, grudge_shift: 0.0, reads_swaps: 0.4, whim_rate: 0.0, fallibility: 1.0}
    ers:
      reaction_ms: 720
      spread_ms: 46
      tail_ms: 130
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.35
      miss_per_pattern: 0.08
      false_slap_rate: 0.01
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 10
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 2400, reaction: 1.7161, slips: 1.9118, mistake_rate: 0}
    skill: -1.3
- name: Otto
  bot: otto
  level: adaptive
  settings:
    style: reckless
    syn: {strategy: threshold, swap_at_or_below: 8, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 1.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.3, whim_rate: 0.04, fallibility: 1.0}
    ers:
      reaction_ms: 620
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.2
      miss_per_pattern: 0.05
      false_slap_rate: 0.05
      random_slap_rate: 0.0
      blind_rate: 0.6
      blind_min_gain: 0.2
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 0
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 1212, reaction: 1.0817, slips: 1.0988, mistake_rate: 0}
    skill: -0.297766898394876
events:
- {do: deal, t: 0, leader: 1, hands: {1: [6C, 2S, AD, JC, KD, 7H, 7D, 6S, 8H, QH, 2H, 7C, 3H, 10S, AC, 9C, QC, 4S], 2: [3S, QS, AH, 8D, 9D, 4D, KH, 5H, 9S, 2D, 3C, JS, QD, 7S, 6H, 9H, KC], 3: [5D, JD, 8C, 10H, 4H, KS, 5C, 5S, JH, 10C, AS, 10D, 4C, 2C, 6D, 8S, 3D]}}
- {do: flip, t: 0, number: 1, seat: 1, card: 6C}
- {do: flip, t: 1212, number: 2, seat: 2, card: 3S}
- {do: flip, t: 2424, number: 3, seat: 3, card: 5D}
- {do: flip, t: 3636, number: 4, seat: 1, card: 2S}
- {do: flip, t: 4848, number: 5, seat: 2, card: QS}
- {do: flip, t: 6060, number: 6, seat: 3, card: JD}
- {do: flip, t: 7272, number: 7, seat: 1, card: AD}
- {do: flip, t: 8484, number: 8, seat: 2, card: AH, pattern: double}
- {do: slap, t: 8881, seat: 1, aimed_at: 8, reaction_ms: 397, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 8881, seat: 1, count: 8, by: slap}
- {do: flip, t: 10543, number: 9, seat: 1, card: JC}
- {do: flip, t: 11755, number: 10, seat: 2, card: 8D}
- {do: take, t: 13167, seat: 1, count: 2, by: challenge}
- {do: flip, t: 14829, number: 11, seat: 1, card: KD}
- {do: flip, t: 16041, number: 12, seat: 2, card: 9D}
- {do: flip, t: 17253, number: 13, seat: 2, card: 4D}
- {do: flip, t: 18465, number: 14, seat: 2, card: KH}
- {do: flip, t: 19677, number: 15, seat: 3, card: 8C}
- {do: flip, t: 20889, number: 16, seat: 3, card: 10H}
- {do: flip, t: 22101, number: 17, seat: 3, card: 4H}
- {do: take, t: 23513, seat: 2, count: 7, by: challenge}
- {do: flip, t: 25175, number: 18, seat: 2, card: 5H}
- {do: flip, t: 26387, number: 19, seat: 3, card: KS}
- {do: flip, t: 27599, number: 20, seat: 1, card: 7H}
- {do: flip, t: 28811, number: 21, seat: 1, card: 7D, pattern: double}
- {do: slap, t: 29263, seat: 1, aimed_at: 21, reaction_ms: 452, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 29263, seat: 1, count: 4, by: slap}
- {do: slap, t: 29358, seat: 3, aimed_at: 21, reaction_ms: 547, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 30149, seat: 2, aimed_at: 21, reaction_ms: 1338, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 30925, number: 22, seat: 1, card: 6S}
- {do: flip, t: 32137, number: 23, seat: 2, card: 9S}
- {do: flip, t: 33349, number: 24, seat: 3, card: 5C}
- {do: flip, t: 34561, number: 25, seat: 1, card: 8H}
- {do: flip, t: 35773, number: 26, seat: 2, card: 2D}
- {do: flip, t: 36985, number: 27, seat: 3, card: 5S}
- {do: flip, t: 38197, number: 28, seat: 1, card: QH}
- {do: flip, t: 39409, number: 29, seat: 2, card: 3C}
- {do: flip, t: 40621, number: 30, seat: 2, card: JS}
- {do: flip, t: 41833, number: 31, seat: 3, card: JH, pattern: double}
- {do: slap, t: 42303, seat: 1, aimed_at: 31, reaction_ms: 470, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 42303, seat: 1, count: 10, by: slap}
- {do: slap, t: 42830, seat: 2, aimed_at: 31, reaction_ms: 997, outcome: late, pattern: double, why: saw the double}
- {do: end, t: 43303, winners: [1], reason: max_flips}
