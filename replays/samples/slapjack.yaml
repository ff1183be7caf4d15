format: 1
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
- name: Pip
  bot: pip
  settings:
    style: smug
    syn: {strategy: threshold, swap_at_or_below: 7, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: -3.0, grudge_shift: 0.0, reads_swaps: 0.9, whim_rate: 0.0, fallibility: 1.0}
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
- name: Fizz
  bot: fizz
  settings:
    style: whimsical
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.5, whim_rate: 0.2, fallibility: 1.0}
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
events:
- {do: deal, t: 0, leader: 1, hands: {1: [2H, 8H, 2C, KS, 8S, QH, 9C, AS, 8D, QD, 9H, 5S, 6H, 4D, 6D, 9S, 3H, 10S], 2: [AH, KC, JS, 4H, 10C, 7C, 7S, 6S, KD, AD, AC, 4S, JC, 7D, 10D, QC, 5D], 3: [2D, QS, 10H, 5C, 2S, 4C, KH, JD, 8C, 3C, 6C, 3S, 5H, 7H, 9D, JH, 3D]}}
- {do: flip, t: 0, number: 1, seat: 1, card: 2H}
- {do: flip, t: 900, number: 2, seat: 2, card: AH}
- {do: flip, t: 1800, number: 3, seat: 3, card: 2D}
- {do: flip, t: 2700, number: 4, seat: 1, card: 8H}
- {do: flip, t: 3600, number: 5, seat: 2, card: KC}
- {do: flip, t: 4500, number: 6, seat: 3, card: QS}
- {do: flip, t: 5400, number: 7, seat: 1, card: 2C}
- {do: flip, t: 6300, number: 8, seat: 2, card: JS, pattern: jack}
- {do: slap, t: 6584, seat: 1, aimed_at: 8, reaction_ms: 284, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 6584, seat: 1, count: 8, by: slap}
- {do: shuffle, t: 6584, seat: 1, hand: [6D, 4D, 3H, 9C, 8H, AH, 6H, 9H, 2C, 8D, 2H, QH, QD, QS, JS, KS, 10S, AS, 2D, 5S, KC, 9S, 8S]}
- {do: slap, t: 6665, seat: 3, aimed_at: 8, reaction_ms: 365, outcome: late, pattern: jack, why: saw the jack}
- {do: slap, t: 6683, seat: 2, aimed_at: 8, reaction_ms: 383, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 7934, number: 9, seat: 1, card: 6D}
- {do: flip, t: 8834, number: 10, seat: 2, card: 4H}
- {do: flip, t: 9734, number: 11, seat: 3, card: 10H}
- {do: flip, t: 10634, number: 12, seat: 1, card: 4D}
- {do: flip, t: 11534, number: 13, seat: 2, card: 10C}
- {do: flip, t: 12434, number: 14, seat: 3, card: 5C}
- {do: flip, t: 13334, number: 15, seat: 1, card: 3H}
- {do: flip, t: 14234, number: 16, seat: 2, card: 7C}
- {do: flip, t: 15134, number: 17, seat: 3, card: 2S}
- {do: flip, t: 16034, number: 18, seat: 1, card: 9C}
- {do: flip, t: 16934, number: 19, seat: 2, card: 7S}
- {do: flip, t: 17834, number: 20, seat: 3, card: 4C}
- {do: flip, t: 18734, number: 21, seat: 1, card: 8H}
- {do: flip, t: 19634, number: 22, seat: 2, card: 6S}
- {do: flip, t: 20534, number: 23, seat: 3, card: KH}
- {do: flip, t: 21434, number: 24, seat: 1, card: AH}
- {do: flip, t: 22334, number: 25, seat: 2, card: KD}
- {do: flip, t: 23234, number: 26, seat: 3, card: JD, pattern: jack}
- {do: slap, t: 23561, seat: 3, aimed_at: 26, reaction_ms: 327, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 23561, seat: 3, count: 18, by: slap}
- {do: shuffle, t: 23561, seat: 3, hand: [8H, 10H, KH, 5C, JD, 10C, 9C, JH, 9D, 6D, 6S, 8C, AH, KD, 3H, 5H, 4H, 2S, 4D, 7H, 6C, 7C, 3S, 4C, 7S, 3C, 3D]}
- {do: slap, t: 23585, seat: 1, aimed_at: 26, reaction_ms: 351, outcome: late, pattern: jack, why: saw the jack}
- {do: slap, t: 23608, seat: 2, aimed_at: 26, reaction_ms: 374, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 24911, number: 27, seat: 3, card: 8H}
- {do: flip, t: 25811, number: 28, seat: 1, card: 6H}
- {do: flip, t: 26711, number: 29, seat: 2, card: AD}
- {do: flip, t: 27611, number: 30, seat: 3, card: 10H}
- {do: flip, t: 28511, number: 31, seat: 1, card: 9H}
- {do: flip, t: 29411, number: 32, seat: 2, card: AC}
- {do: flip, t: 30311, number: 33, seat: 3, card: KH}
- {do: flip, t: 31211, number: 34, seat: 1, card: 2C}
- {do: flip, t: 32111, number: 35, seat: 2, card: 4S}
- {do: flip, t: 33011, number: 36, seat: 3, card: 5C}
- {do: flip, t: 33911, number: 37, seat: 1, card: 8D}
- {do: flip, t: 34811, number: 38, seat: 2, card: JC, pattern: jack}
- {do: slap, t: 35077, seat: 3, aimed_at: 38, reaction_ms: 266, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 35077, seat: 3, count: 12, by: slap}
- {do: shuffle, t: 35077, seat: 3, hand: [4D, 8D, KH, 5H, JC, 7C, 9H, AC, AD, 6S, 3C, 6C, JD, 9D, 5C, 6H, KD, 2S, JH, 4S, 7H, 8H, 6D, 3D, AH, 4C, 3H, 2C, 10H, 3S, 9C, 7S, 10C, 8C, 4H]}
- {do: slap, t: 35119, seat: 2, aimed_at: 38, reaction_ms: 308, outcome: late, pattern: jack, why: saw the jack}
- {do: slap, t: 35220, seat: 1, aimed_at: 38, reaction_ms: 409, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 36427, number: 39, seat: 3, card: 4D}
- {do: flip, t: 37327, number: 40, seat: 1, card: 2H}
- {do: flip, t: 38227, number: 41, seat: 2, card: 7D}
- {do: flip, t: 39127, number: 42, seat: 3, card: 8D}
- {do: flip, t: 40027, number: 43, seat: 1, card: QH}
- {do: slap, t: 40388, seat: 1, aimed_at: 43, reaction_ms: 361, outcome: 'false', penalty: burn, cards: [QD], why: took it for a jack}
- {do: flip, t: 40927, number: 44, seat: 2, card: 10D}
- {do: flip, t: 41827, number: 45, seat: 3, card: KH}
- {do: flip, t: 42727, number: 46, seat: 1, card: QS}
- {do: flip, t: 43627, number: 47, seat: 2, card: QC}
- {do: flip, t: 44527, number: 48, seat: 3, card: 5H}
- {do: flip, t: 45427, number: 49, seat: 1, card: JS, pattern: jack}
- {do: slap, t: 45641, seat: 3, aimed_at: 49, reaction_ms: 214, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 45641, seat: 3, count: 12, by: slap}
- {do: shuffle, t: 45641, seat: 3, hand: [4D, 9H, 7D, 10C, 6C, 8D, QS, 3C, 6H, 4H, AC, 3H, AD, 10H, QC, 4C, 8C, JD, KH, 9C, QH, 2C, 8H, 6S, KD, 5H, JC, AH, JS, 3S, 5C, 3D, 2S, JH, 7S, 10D, 7C, 2H, 6D, QD, 7H, 9D, 4S]}
- {do: slap, t: 45707, seat: 1, aimed_at: 49, reaction_ms: 280, outcome: late, pattern: jack, why: saw the jack}
- {do: slap, t: 45817, seat: 2, aimed_at: 49, reaction_ms: 390, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 46991, number: 50, seat: 3, card: 4D}
- {do: flip, t: 47891, number: 51, seat: 1, card: KS}
- {do: flip, t: 48791, number: 52, seat: 2, card: 5D}
- {do: flip, t: 49691, number: 53, seat: 3, card: 9H}
- {do: flip, t: 50591, number: 54, seat: 1, card: 10S}
- {do: slap, t: 51084, seat: 1, aimed_at: 54, reaction_ms: 493, outcome: 'false', penalty: burn, cards: [AS], why: took it for a jack}
- {do: flip, t: 51491, number: 55, seat: 3, card: 7D}
- {do: flip, t: 52391, number: 56, seat: 1, card: 2D}
- {do: flip, t: 53291, number: 57, seat: 3, card: 10C}
- {do: flip, t: 54191, number: 58, seat: 1, card: 5S}
- {do: flip, t: 55091, number: 59, seat: 3, card: 6C}
- {do: flip, t: 55991, number: 60, seat: 1, card: KC}
- {do: flip, t: 56891, number: 61, seat: 3, card: 8D}
- {do: flip, t: 57791, number: 62, seat: 1, card: 9S}
- {do: flip, t: 58691, number: 63, seat: 3, card: QS}
- {do: flip, t: 59591, number: 64, seat: 1, card: 8S}
- {do: flip, t: 60491, number: 65, seat: 3, card: 3C}
- {do: take, t: 61591, seat: 3, count: 17, by: last_flip}
- {do: shuffle, t: 61591, seat: 3, hand: [QD, 6D, AS, 9H, QH, 6S, AH, JH, 5C, KD, 7D, 5H, 8C, 2C, KS, 6H, 10C, 10S, QS, JD, AC, 10H, KH, 4D, 9D, 3C, 7S, 4C, 3S, JS, QC, 8S, 8H, 5D, 2S, 9C, 2H, 4H, KC, 9S, 7C, 3D, 4S, JC, 7H, 8D, 6C, 5S, 3H, 2D, 10D, AD]}
- {do: flip, t: 62941, number: 66, seat: 3, card: QD}
- {do: flip, t: 63841, number: 67, seat: 3, card: 6D}
- {do: flip, t: 64741, number: 68, seat: 3, card: AS}
- {do: flip, t: 65641, number: 69, seat: 3, card: 9H}
- {do: flip, t: 66541, number: 70, seat: 3, card: QH}
- {do: flip, t: 67441, number: 71, seat: 3, card: 6S}
- {do: flip, t: 68341, number: 72, seat: 3, card: AH}
- {do: flip, t: 69241, number: 73, seat: 3, card: JH, pattern: jack}
- {do: slap, t: 69627, seat: 2, aimed_at: 73, reaction_ms: 386, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 69627, seat: 2, count: 8, by: slap}
- {do: shuffle, t: 69627, seat: 2, hand: [AH, QH, AS, 9H, 6D, QD, 6S, JH]}
- {do: slap, t: 69688, seat: 1, aimed_at: 73, reaction_ms: 447, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 70977, number: 74, seat: 2, card: AH}
- {do: flip, t: 71877, number: 75, seat: 3, card: 5C}
- {do: flip, t: 72777, number: 76, seat: 2, card: QH}
- {do: flip, t: 73677, number: 77, seat: 3, card: KD}
- {do: flip, t: 74577, number: 78, seat: 2, card: AS}
- {do: slap, t: 75018, seat: 3, aimed_at: 78, reaction_ms: 441, outcome: 'false', penalty: pay, cards: [7D], to: 2, why: slapped at random}
- {do: flip, t: 75477, number: 79, seat: 3, card: 5H}
- {do: flip, t: 76377, number: 80, seat: 2, card: 9H}
- {do: flip, t: 77277, number: 81, seat: 3, card: 8C}
- {do: flip, t: 78177, number: 82, seat: 2, card: 6D}
- {do: flip, t: 79077, number: 83, seat: 3, card: 2C}
- {do: flip, t: 79977, number: 84, seat: 2, card: QD}
- {do: flip, t: 80877, number: 85, seat: 3, card: KS}
- {do: flip, t: 81777, number: 86, seat: 2, card: 6S}
- {do: flip, t: 82677, number: 87, seat: 3, card: 6H}
- {do: flip, t: 83577, number: 88, seat: 2, card: JH, pattern: jack}
- {do: slap, t: 83841, seat: 2, aimed_at: 88, reaction_ms: 264, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 83841, seat: 2, count: 15, by: slap}
- {do: shuffle, t: 83841, seat: 2, hand: [KS, 7D, 6H, 5H, KD, JH, AS, 9H, QH, 5C, 8C, AH, 6S, 2C, QD, 6D]}
- {do: slap, t: 83890, seat: 1, aimed_at: 88, reaction_ms: 313, outcome: late, pattern: jack, why: saw the jack}
- {do: slap, t: 84199, seat: 3, aimed_at: 88, reaction_ms: 622, outcome: late, pattern: jack, why: saw the jack}
- {do: flip, t: 85191, number: 89, seat: 2, card: KS}
- {do: flip, t: 86091, number: 90, seat: 3, card: 10C}
- {do: flip, t: 86991, number: 91, seat: 2, card: 7D}
- {do: flip, t: 87891, number: 92, seat: 3, card: 10S}
- {do: flip, t: 88791, number: 93, seat: 2, card: 6H}
- {do: flip, t: 89691, number: 94, seat: 3, card: QS}
- {do: flip, t: 90591, number: 95, seat: 2, card: 5H}
- {do: flip, t: 91491, number: 96, seat: 3, card: JD, pattern: jack}
- {do: slap, t: 91819, seat: 2, aimed_at: 96, reaction_ms: 328, outcome: won, pattern: jack, why: saw the jack}
- {do: take, t: 91819, seat: 2, count: 8, by: slap}
- {do: slap, t: 91823, seat: 1, aimed_at: 96, reaction_ms: 332, outcome: late, pattern: jack, why: saw the jack}
- {do: end, t: 92819, winners: [3], reason: time_limit}
