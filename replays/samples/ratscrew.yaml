format: 1
game: ers
title: Egyptian Rat Screw
family: ers
started: '2026-12-25T12:00:00Z'
seed: 6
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
  time_limit: 120
  max_flips: 20000
seats:
- name: Shark
  bot: shark
  settings:
    style: relentless
    syn: {strategy: solver, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 1.0}
    ers:
      reaction_ms: 540
      spread_ms: 40
      tail_ms: 70
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.06
      miss_per_pattern: 0.02
      false_slap_rate: 0.01
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 0
      memory: 0.35
      memory_error: 0.06
      anticipation_ms: 330
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
- name: Otto
  bot: otto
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
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
- name: Dash
  bot: dash
  settings:
    style: impatient
    syn: {strategy: threshold, swap_at_or_below: 7, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 1.0}
    ers:
      reaction_ms: 500
      spread_ms: 60
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.18
      miss_per_pattern: 0.06
      false_slap_rate: 0.11
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 30
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
- name: Vera
  bot: vera
  settings:
    style: calculating
    syn: {strategy: threshold, swap_at_or_below: 5, seat_shift: 0.7, table_shift: 1.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 1.0, whim_rate: 0.0, fallibility: 0.6}
    ers:
      reaction_ms: 700
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.1
      miss_per_pattern: 0.02
      false_slap_rate: 0.01
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: 0
      tilt_false_rate: 0.0
      fatigue_ms_per_min: 0
      memory: 0.55
      memory_error: 0.08
      anticipation_ms: 380
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
events:
- {do: deal, t: 0, leader: 1, hands: {1: [6H, 7D, 5H, 6S, 6C, JC, 2C, QC, 9C, QS, KD, 4C, KS], 2: [7S, 7H, KC, 5C, QD, 10H, QH, 9H, 3C, 8S, JS, 5S, 5D], 3: [8C, JD, 8H, 8D, KH, 2H, 2D, AD, 2S, 10C, AS, 4D, 10D], 4: [9S, 3H, 10S, 9D, 7C, 3D, 4H, AC, 3S, JH, AH, 6D, 4S]}}
- {do: flip, t: 0, number: 1, seat: 1, card: 6H}
- {do: flip, t: 900, number: 2, seat: 2, card: 7S}
- {do: flip, t: 1800, number: 3, seat: 3, card: 8C}
- {do: flip, t: 2700, number: 4, seat: 4, card: 9S}
- {do: slap, t: 3094, seat: 3, aimed_at: 4, reaction_ms: 394, outcome: 'false', penalty: burn, cards: [JD], why: took it for a double}
- {do: flip, t: 3600, number: 5, seat: 1, card: 7D}
- {do: flip, t: 4500, number: 6, seat: 2, card: 7H, pattern: double}
- {do: slap, t: 5033, seat: 1, aimed_at: 6, reaction_ms: 533, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 5033, seat: 1, count: 7, by: slap}
- {do: slap, t: 5063, seat: 4, aimed_at: 6, reaction_ms: 563, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 5341, seat: 2, aimed_at: 6, reaction_ms: 841, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 6383, number: 7, seat: 1, card: 5H}
- {do: flip, t: 7283, number: 8, seat: 2, card: KC}
- {do: flip, t: 8183, number: 9, seat: 3, card: 8H}
- {do: flip, t: 9083, number: 10, seat: 3, card: 8D, pattern: double}
- {do: slap, t: 9563, seat: 1, aimed_at: 10, reaction_ms: 480, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 9563, seat: 1, count: 4, by: slap}
- {do: slap, t: 9738, seat: 4, aimed_at: 10, reaction_ms: 655, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 10913, number: 11, seat: 1, card: 6S}
- {do: flip, t: 11813, number: 12, seat: 2, card: 5C}
- {do: flip, t: 12713, number: 13, seat: 3, card: KH}
- {do: flip, t: 13613, number: 14, seat: 4, card: 3H}
- {do: flip, t: 14513, number: 15, seat: 4, card: 10S}
- {do: flip, t: 15413, number: 16, seat: 4, card: 9D}
- {do: take, t: 16513, seat: 3, count: 6, by: challenge}
- {do: flip, t: 17863, number: 17, seat: 3, card: 2H}
- {do: flip, t: 18763, number: 18, seat: 4, card: 7C}
- {do: flip, t: 19663, number: 19, seat: 1, card: 6C}
- {do: flip, t: 20563, number: 20, seat: 2, card: QD}
- {do: flip, t: 21463, number: 21, seat: 3, card: 2D}
- {do: flip, t: 22363, number: 22, seat: 3, card: AD}
- {do: flip, t: 23263, number: 23, seat: 4, card: 3D}
- {do: slap, t: 23367, seat: 2, aimed_at: 23, reaction_ms: 104, outcome: 'false', penalty: burn, cards: [10H], why: 'slapped blind: a 15% shot at 7 cards'}
- {do: slap, t: 23848, seat: 1, aimed_at: 23, reaction_ms: 585, outcome: 'false', penalty: burn, cards: [JC], why: took it for a sandwich}
- {do: slap, t: 23917, seat: 3, aimed_at: 23, reaction_ms: 654, outcome: 'false', penalty: burn, cards: [2S], why: took it for a sandwich}
- {do: flip, t: 24163, number: 24, seat: 4, card: 4H}
- {do: flip, t: 25063, number: 25, seat: 4, card: AC}
- {do: flip, t: 25963, number: 26, seat: 1, card: 2C}
- {do: slap, t: 26052, seat: 2, aimed_at: 26, reaction_ms: 89, outcome: 'false', penalty: burn, cards: [QH], why: 'slapped blind: a 15% shot at 13 cards'}
- {do: flip, t: 26863, number: 27, seat: 1, card: QC}
- {do: slap, t: 26924, seat: 2, aimed_at: 27, reaction_ms: 61, outcome: 'false', penalty: burn, cards: [9H], why: 'slapped blind: a 15% shot at 15 cards'}
- {do: flip, t: 27763, number: 28, seat: 2, card: 3C}
- {do: flip, t: 28663, number: 29, seat: 2, card: 8S}
- {do: take, t: 29763, seat: 1, count: 18, by: challenge}
- {do: flip, t: 31113, number: 30, seat: 1, card: 9C}
- {do: flip, t: 32013, number: 31, seat: 2, card: JS}
- {do: flip, t: 32913, number: 32, seat: 3, card: 10C}
- {do: slap, t: 33675, seat: 3, aimed_at: 32, reaction_ms: 762, outcome: 'false', penalty: burn, cards: [AS], why: took it for a sandwich}
- {do: take, t: 34013, seat: 2, count: 4, by: challenge}
- {do: flip, t: 35363, number: 33, seat: 2, card: 5S}
- {do: flip, t: 36263, number: 34, seat: 3, card: 4D}
- {do: flip, t: 37163, number: 35, seat: 4, card: 3S}
- {do: flip, t: 38063, number: 36, seat: 1, card: QS}
- {do: flip, t: 38963, number: 37, seat: 2, card: 5D}
- {do: flip, t: 39863, number: 38, seat: 2, card: AS}
- {do: flip, t: 40763, number: 39, seat: 3, card: 10D}
- {do: flip, t: 41663, number: 40, seat: 3, card: 6S}
- {do: slap, t: 41732, seat: 2, aimed_at: 40, reaction_ms: 69, outcome: 'false', penalty: burn, cards: [9C], why: 'slapped blind: a 15% shot at 8 cards'}
- {do: flip, t: 42563, number: 41, seat: 3, card: 5C}
- {do: slap, t: 42659, seat: 2, aimed_at: 41, reaction_ms: 96, outcome: 'false', penalty: burn, cards: [JS], why: 'slapped blind: a 15% shot at 10 cards'}
- {do: slap, t: 42911, seat: 1, aimed_at: 41, reaction_ms: 348, outcome: 'false', penalty: burn, cards: [KD], why: expected the 6S from memory}
- {do: flip, t: 43463, number: 42, seat: 3, card: KH}
- {do: flip, t: 44363, number: 43, seat: 4, card: JH}
- {do: flip, t: 45263, number: 44, seat: 1, card: 4C}
- {do: take, t: 46363, seat: 4, count: 15, by: challenge}
- {do: flip, t: 47713, number: 45, seat: 4, card: AH}
- {do: flip, t: 48613, number: 46, seat: 1, card: KS}
- {do: flip, t: 49513, number: 47, seat: 2, card: 10C}
- {do: flip, t: 50413, number: 48, seat: 3, card: 3H}
- {do: flip, t: 51313, number: 49, seat: 3, card: 10S, pattern: sandwich}
- {do: slap, t: 51928, seat: 2, aimed_at: 49, reaction_ms: 615, outcome: won, pattern: sandwich, why: saw the sandwich}
- {do: take, t: 51928, seat: 2, count: 5, by: slap}
- {do: slap, t: 51934, seat: 1, aimed_at: 49, reaction_ms: 621, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 52238, seat: 4, aimed_at: 49, reaction_ms: 925, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 53278, number: 50, seat: 2, card: AH}
- {do: flip, t: 54178, number: 51, seat: 3, card: 9D}
- {do: flip, t: 55078, number: 52, seat: 4, card: 6D}
- {do: flip, t: 55978, number: 53, seat: 4, card: 4S}
- {do: flip, t: 56878, number: 54, seat: 4, card: 9C}
- {do: take, t: 57978, seat: 2, count: 5, by: challenge}
- {do: flip, t: 59328, number: 55, seat: 2, card: KS}
- {do: flip, t: 60228, number: 56, seat: 4, card: JS}
- {do: flip, t: 61128, number: 57, seat: 1, card: JD, pattern: double}
- {do: slap, t: 61521, seat: 3, aimed_at: 57, reaction_ms: 393, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 61521, seat: 3, count: 3, by: slap}
- {do: slap, t: 61690, seat: 1, aimed_at: 57, reaction_ms: 562, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 61802, seat: 4, aimed_at: 57, reaction_ms: 674, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 61805, seat: 2, aimed_at: 57, reaction_ms: 677, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 62871, number: 58, seat: 3, card: KS}
- {do: flip, t: 63771, number: 59, seat: 4, card: KD, pattern: double}
- {do: slap, t: 64074, seat: 1, aimed_at: 59, reaction_ms: 303, outcome: won, pattern: double, why: expected the KD from memory}
- {do: take, t: 64074, seat: 1, count: 2, by: slap}
- {do: slap, t: 64267, seat: 3, aimed_at: 59, reaction_ms: 496, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 64464, seat: 2, aimed_at: 59, reaction_ms: 693, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 64500, seat: 4, aimed_at: 59, reaction_ms: 729, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 65424, number: 60, seat: 1, card: 6H}
- {do: flip, t: 66324, number: 61, seat: 2, card: 10C}
- {do: flip, t: 67224, number: 62, seat: 3, card: JS}
- {do: flip, t: 68124, number: 63, seat: 4, card: 5S}
- {do: take, t: 69224, seat: 3, count: 4, by: challenge}
- {do: flip, t: 70574, number: 64, seat: 3, card: JD}
- {do: flip, t: 71474, number: 65, seat: 4, card: 4D}
- {do: take, t: 72574, seat: 3, count: 2, by: challenge}
- {do: flip, t: 73924, number: 66, seat: 3, card: 6H}
- {do: flip, t: 74824, number: 67, seat: 4, card: 3S}
- {do: flip, t: 75724, number: 68, seat: 1, card: 7S}
- {do: flip, t: 76624, number: 69, seat: 2, card: 3H, pattern: sandwich}
- {do: slap, t: 77025, seat: 4, aimed_at: 69, reaction_ms: 401, outcome: won, pattern: sandwich, why: expected the 3H from memory}
- {do: take, t: 77025, seat: 4, count: 4, by: slap}
- {do: slap, t: 77251, seat: 1, aimed_at: 69, reaction_ms: 627, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 78375, number: 70, seat: 4, card: QS}
- {do: flip, t: 79275, number: 71, seat: 1, card: 8C}
- {do: flip, t: 80175, number: 72, seat: 1, card: 9S}
- {do: take, t: 81275, seat: 4, count: 3, by: challenge}
- {do: flip, t: 82625, number: 73, seat: 4, card: 5D}
- {do: flip, t: 83525, number: 74, seat: 1, card: 7D}
- {do: flip, t: 84425, number: 75, seat: 2, card: 10S}
- {do: flip, t: 85325, number: 76, seat: 3, card: 10C, pattern: double}
- {do: slap, t: 85662, seat: 1, aimed_at: 76, reaction_ms: 337, outcome: won, pattern: double, why: expected the 10C from memory}
- {do: take, t: 85662, seat: 1, count: 4, by: slap}
- {do: slap, t: 85957, seat: 2, aimed_at: 76, reaction_ms: 632, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 85958, seat: 3, aimed_at: 76, reaction_ms: 633, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 86038, seat: 4, aimed_at: 76, reaction_ms: 713, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 87012, number: 77, seat: 1, card: 7H}
- {do: flip, t: 87912, number: 78, seat: 2, card: AH}
- {do: flip, t: 88812, number: 79, seat: 3, card: JS}
- {do: flip, t: 89712, number: 80, seat: 4, card: AS, pattern: sandwich}
- {do: slap, t: 90444, seat: 3, aimed_at: 80, reaction_ms: 732, outcome: won, pattern: sandwich, why: saw the sandwich}
- {do: take, t: 90444, seat: 3, count: 4, by: slap}
- {do: slap, t: 90647, seat: 1, aimed_at: 80, reaction_ms: 935, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 91794, number: 81, seat: 3, card: 5S}
- {do: flip, t: 92694, number: 82, seat: 4, card: 10D}
- {do: flip, t: 93594, number: 83, seat: 1, card: 5H, pattern: sandwich}
- {do: slap, t: 94009, seat: 4, aimed_at: 83, reaction_ms: 415, outcome: won, pattern: sandwich, why: expected the 5H from memory}
- {do: take, t: 94009, seat: 4, count: 3, by: slap}
- {do: slap, t: 94079, seat: 1, aimed_at: 83, reaction_ms: 485, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 94219, seat: 3, aimed_at: 83, reaction_ms: 625, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 94235, seat: 2, aimed_at: 83, reaction_ms: 641, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 95359, number: 84, seat: 4, card: 6S}
- {do: flip, t: 96259, number: 85, seat: 1, card: KC}
- {do: flip, t: 97159, number: 86, seat: 2, card: 9D}
- {do: flip, t: 98059, number: 87, seat: 2, card: 6D}
- {do: flip, t: 98959, number: 88, seat: 2, card: 4S}
- {do: take, t: 100059, seat: 1, count: 5, by: challenge}
- {do: flip, t: 101409, number: 89, seat: 1, card: 8H}
- {do: flip, t: 102309, number: 90, seat: 2, card: 9C}
- {do: flip, t: 103209, number: 91, seat: 3, card: JD}
- {do: flip, t: 104109, number: 92, seat: 4, card: 5C}
- {do: take, t: 105209, seat: 3, count: 4, by: challenge}
- {do: flip, t: 106559, number: 93, seat: 3, card: 4D}
- {do: flip, t: 107459, number: 94, seat: 4, card: KH}
- {do: flip, t: 108359, number: 95, seat: 1, card: 8D}
- {do: flip, t: 109259, number: 96, seat: 1, card: 10H}
- {do: flip, t: 110159, number: 97, seat: 1, card: JC}
- {do: flip, t: 111059, number: 98, seat: 3, card: 7H}
- {do: take, t: 112159, seat: 1, count: 6, by: challenge}
- {do: flip, t: 113509, number: 99, seat: 1, card: 2S}
- {do: flip, t: 114409, number: 100, seat: 3, card: AH}
- {do: slap, t: 114969, seat: 3, aimed_at: 100, reaction_ms: 560, outcome: 'false', penalty: burn, cards: [JS], why: took it for a double}
- {do: flip, t: 115309, number: 101, seat: 4, card: JH}
- {do: flip, t: 116209, number: 102, seat: 1, card: QH}
- {do: flip, t: 117109, number: 103, seat: 3, card: AS}
- {do: flip, t: 118009, number: 104, seat: 4, card: 4C}
- {do: flip, t: 118909, number: 105, seat: 4, card: 6H}
- {do: flip, t: 119809, number: 106, seat: 4, card: 3S}
- {do: flip, t: 120709, number: 107, seat: 4, card: 7S}
- {do: slap, t: 121489, seat: 3, aimed_at: 107, reaction_ms: 780, outcome: 'false', penalty: burn, cards: [8H], why: took it for a sandwich}
- {do: take, t: 121809, seat: 3, count: 11, by: challenge}
- {do: end, t: 122809, winners: [1], reason: time_limit}
