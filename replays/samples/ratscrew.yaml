format: 2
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
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.0, bluff_rate: 0.0, reads_tells: 0.0, think_ms: 500}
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
    face:
      calm: <vVv>
      glad: <VVV>
      sore: <^^^>
      shocked: <vOv>
      portrait: [/|, ~~/ |~~, / o o \, '{}']
- name: Otto
  bot: otto
  settings:
    style: reckless
    syn: {strategy: threshold, swap_at_or_below: 8, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 1.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.3, whim_rate: 0.04, fallibility: 1.0,
      tell_rate: 0.8, bluff_rate: 0.1, reads_tells: 0.0, think_ms: 350}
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
    face:
      calm: (o_~)
      glad: (^o^)
      sore: (x_x)
      shocked: (O_O)
      portrait: ['___', _|_$_|_, '{}', /|>o<|\]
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
- name: Vera
  bot: vera
  settings:
    style: calculating
    syn: {strategy: threshold, swap_at_or_below: 5, seat_shift: 0.7, table_shift: 1.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 1.0, whim_rate: 0.0, fallibility: 0.6,
      tell_rate: 0.3, bluff_rate: 0.0, reads_tells: 0.5, think_ms: 850}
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
    face:
      calm: (o-o)
      glad: (^-^)
      sore: (=-=)
      shocked: (O-O)
      portrait: [.---., /|||||\, '|{}|', / %% \]
events:
- {do: deal, t: 0, leader: 1, hands: {1: [7D, JC, 4C, 7S, 9H, 3S, 8D, QH, 9D, KC, AD, 9S, 8S], 2: [JD, 2D, AH, KH, 5C, 8H, 5D, 6S, 2H, 2S, 3C, 5S, 10S], 3: [5H, AC, QD, AS, 4S, 7H, 10C, 6D, 4D, 2C, 10H, 4H, 3D], 4: [QC, 8C, 10D, QS, JS, KS, 9C, 3H, 7C, KD, JH, 6C, 6H]}, said: [{seat: 4, text: Ignore the clipboard.}]}
- {do: flip, t: 0, number: 1, seat: 1, card: 7D}
- {do: flip, t: 900, number: 2, seat: 2, card: JD}
- {do: flip, t: 1800, number: 3, seat: 3, card: 5H}
- {do: take, t: 2900, seat: 2, count: 3, by: challenge}
- {do: flip, t: 4250, number: 4, seat: 2, card: 2D}
- {do: flip, t: 5150, number: 5, seat: 3, card: AC}
- {do: flip, t: 6050, number: 6, seat: 4, card: QC}
- {do: flip, t: 6950, number: 7, seat: 1, card: JC}
- {do: slap, t: 7347, seat: 3, aimed_at: 7, reaction_ms: 397, outcome: 'false', penalty: burn, cards: [QD], why: took it for a double}
- {do: flip, t: 7850, number: 8, seat: 2, card: AH}
- {do: slap, t: 8431, seat: 1, aimed_at: 8, reaction_ms: 581, outcome: 'false', penalty: burn, cards: [4C], why: took it for a sandwich}
- {do: flip, t: 8750, number: 9, seat: 3, card: AS, pattern: double}
- {do: slap, t: 9152, seat: 3, aimed_at: 9, reaction_ms: 402, outcome: won, pattern: double, why: saw the double, note: Dash jumped too soon two cards ago. This time he is right.}
- {do: take, t: 9152, seat: 3, count: 8, by: slap, said: [{seat: 1, text: We will not speak of it.}]}
- {do: slap, t: 9290, seat: 2, aimed_at: 9, reaction_ms: 540, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 9402, seat: 1, aimed_at: 9, reaction_ms: 652, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 9524, seat: 4, aimed_at: 9, reaction_ms: 774, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 10502, number: 10, seat: 3, card: 4S}
- {do: flip, t: 11402, number: 11, seat: 4, card: 8C}
- {do: flip, t: 12302, number: 12, seat: 1, card: 7S}
- {do: flip, t: 13202, number: 13, seat: 2, card: KH}
- {do: flip, t: 14102, number: 14, seat: 3, card: 7H, pattern: sandwich}
- {do: slap, t: 14497, seat: 3, aimed_at: 14, reaction_ms: 395, outcome: won, pattern: sandwich, why: saw the sandwich}
- {do: take, t: 14497, seat: 3, count: 5, by: slap}
- {do: slap, t: 14686, seat: 1, aimed_at: 14, reaction_ms: 584, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 14775, seat: 2, aimed_at: 14, reaction_ms: 673, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 14885, seat: 4, aimed_at: 14, reaction_ms: 783, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 15847, number: 15, seat: 3, card: 10C}
- {do: flip, t: 16747, number: 16, seat: 4, card: 10D, pattern: double}
- {do: slap, t: 17095, seat: 3, aimed_at: 16, reaction_ms: 348, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 17095, seat: 3, count: 2, by: slap, said: [{seat: 1, text: 348 ms. There is some shark in you.}]}
- {do: slap, t: 17211, seat: 1, aimed_at: 16, reaction_ms: 464, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 17477, seat: 2, aimed_at: 16, reaction_ms: 730, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 17500, seat: 4, aimed_at: 16, reaction_ms: 753, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 18445, number: 17, seat: 3, card: 6D}
- {do: flip, t: 19345, number: 18, seat: 4, card: QS}
- {do: flip, t: 20245, number: 19, seat: 1, card: 9H}
- {do: flip, t: 21145, number: 20, seat: 1, card: 3S}
- {do: take, t: 22245, seat: 4, count: 4, by: challenge}
- {do: flip, t: 23595, number: 21, seat: 4, card: JS}
- {do: flip, t: 24495, number: 22, seat: 1, card: 8D}
- {do: take, t: 25595, seat: 4, count: 2, by: challenge, said: [{seat: 4, text: 'Otto, your system has failed in every trial.'}]}
- {do: flip, t: 26945, number: 23, seat: 4, card: KS}
- {do: flip, t: 27845, number: 24, seat: 1, card: QH}
- {do: flip, t: 28745, number: 25, seat: 2, card: 5C}
- {do: flip, t: 29645, number: 26, seat: 2, card: 8H}
- {do: take, t: 30745, seat: 1, count: 4, by: challenge, said: [{seat: 2, text: 'Ah, but one in a million is still ONE.'}]}
- {do: flip, t: 32095, number: 27, seat: 1, card: 9D}
- {do: flip, t: 32995, number: 28, seat: 2, card: 5D}
- {do: flip, t: 33895, number: 29, seat: 3, card: 4D}
- {do: flip, t: 34795, number: 30, seat: 4, card: 9C}
- {do: slap, t: 35263, seat: 3, aimed_at: 30, reaction_ms: 468, outcome: 'false', penalty: burn, cards: [2C], why: took it for a sandwich}
- {do: flip, t: 35695, number: 31, seat: 1, card: KC}
- {do: flip, t: 36595, number: 32, seat: 2, card: 6S}
- {do: flip, t: 37495, number: 33, seat: 2, card: 2H}
- {do: flip, t: 38395, number: 34, seat: 2, card: 2S, pattern: double}
- {do: slap, t: 38790, seat: 3, aimed_at: 34, reaction_ms: 395, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 38790, seat: 3, count: 9, by: slap, said: [{seat: 3, text: It was nearly one.}]}
- {do: slap, t: 38968, seat: 1, aimed_at: 34, reaction_ms: 573, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 39006, seat: 2, aimed_at: 34, reaction_ms: 611, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 39276, seat: 4, aimed_at: 34, reaction_ms: 881, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 40140, number: 35, seat: 3, card: 10H}
- {do: flip, t: 41040, number: 36, seat: 4, card: 3H}
- {do: flip, t: 41940, number: 37, seat: 1, card: AD}
- {do: flip, t: 42840, number: 38, seat: 2, card: 3C, pattern: sandwich}
- {do: slap, t: 43240, seat: 3, aimed_at: 38, reaction_ms: 400, outcome: won, pattern: sandwich, why: saw the sandwich}
- {do: take, t: 43240, seat: 3, count: 4, by: slap}
- {do: slap, t: 43457, seat: 1, aimed_at: 38, reaction_ms: 617, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 43512, seat: 4, aimed_at: 38, reaction_ms: 672, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 44590, number: 39, seat: 3, card: 4H}
- {do: flip, t: 45490, number: 40, seat: 4, card: 7C}
- {do: flip, t: 46390, number: 41, seat: 1, card: 9S}
- {do: flip, t: 47290, number: 42, seat: 2, card: 5S}
- {do: flip, t: 48190, number: 43, seat: 3, card: 3D}
- {do: flip, t: 49090, number: 44, seat: 4, card: KD}
- {do: flip, t: 49990, number: 45, seat: 1, card: 8S}
- {do: slap, t: 50071, seat: 2, aimed_at: 45, reaction_ms: 81, outcome: 'false', penalty: burn, cards: [10S], why: 'slapped blind: a 15% shot at 7 cards'}
- {do: flip, t: 50890, number: 46, seat: 1, card: KS, pattern: sandwich}
- {do: slap, t: 51407, seat: 3, aimed_at: 46, reaction_ms: 517, outcome: won, pattern: sandwich, why: saw the sandwich}
- {do: take, t: 51407, seat: 3, count: 9, by: slap, said: [{seat: 2, text: Can't win if you don't slap!}]}
- {do: slap, t: 51454, seat: 1, aimed_at: 46, reaction_ms: 564, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 51563, seat: 2, aimed_at: 46, reaction_ms: 673, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 51775, seat: 4, aimed_at: 46, reaction_ms: 885, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 52757, number: 47, seat: 3, card: QD}
- {do: flip, t: 53657, number: 48, seat: 4, card: JH}
- {do: flip, t: 54557, number: 49, seat: 1, card: QH, pattern: sandwich}
- {do: slap, t: 54900, seat: 1, aimed_at: 49, reaction_ms: 343, outcome: won, pattern: sandwich, why: expected the QH from memory}
- {do: take, t: 54900, seat: 1, count: 3, by: slap}
- {do: slap, t: 54990, seat: 3, aimed_at: 49, reaction_ms: 433, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 55271, seat: 2, aimed_at: 49, reaction_ms: 714, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: slap, t: 55364, seat: 4, aimed_at: 49, reaction_ms: 807, outcome: late, pattern: sandwich, why: saw the sandwich}
- {do: flip, t: 56250, number: 50, seat: 1, card: 5C}
- {do: flip, t: 57150, number: 51, seat: 2, card: 7D}
- {do: flip, t: 58050, number: 52, seat: 3, card: 4C}
- {do: slap, t: 58537, seat: 3, aimed_at: 52, reaction_ms: 487, outcome: 'false', penalty: burn, cards: [2D], why: took it for a sandwich}
- {do: flip, t: 58950, number: 53, seat: 4, card: 6C}
- {do: flip, t: 59850, number: 54, seat: 1, card: 8H}
- {do: flip, t: 60750, number: 55, seat: 2, card: JD}
- {do: flip, t: 61650, number: 56, seat: 3, card: AC}
- {do: flip, t: 62550, number: 57, seat: 4, card: 6H}
- {do: flip, t: 63450, number: 58, seat: 4, card: 6D, pattern: double}
- {do: slap, t: 63955, seat: 3, aimed_at: 58, reaction_ms: 505, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 63955, seat: 3, count: 10, by: slap, said: [{seat: 3, text: 10 cards. Ugh. Heavy.}]}
- {do: slap, t: 63970, seat: 2, aimed_at: 58, reaction_ms: 520, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 63998, seat: 1, aimed_at: 58, reaction_ms: 548, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 64337, seat: 4, aimed_at: 58, reaction_ms: 887, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 65305, number: 59, seat: 3, card: QC}
- {do: flip, t: 66205, number: 60, seat: 4, card: QS, pattern: double}
- {do: slap, t: 66541, seat: 1, aimed_at: 60, reaction_ms: 336, outcome: won, pattern: double, why: expected the QS from memory}
- {do: take, t: 66541, seat: 1, count: 2, by: slap}
- {do: slap, t: 66606, seat: 4, aimed_at: 60, reaction_ms: 401, outcome: late, pattern: double, why: expected the QS from memory}
- {do: slap, t: 66757, seat: 3, aimed_at: 60, reaction_ms: 552, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 66764, seat: 2, aimed_at: 60, reaction_ms: 559, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 67891, number: 61, seat: 1, card: QD}
- {do: flip, t: 68791, number: 62, seat: 2, card: 5H}
- {do: flip, t: 69691, number: 63, seat: 3, card: JC}
- {do: flip, t: 70591, number: 64, seat: 4, card: 9H}
- {do: take, t: 71691, seat: 3, count: 4, by: challenge}
- {do: flip, t: 73041, number: 65, seat: 3, card: AH}
- {do: flip, t: 73941, number: 66, seat: 4, card: 3S}
- {do: flip, t: 74841, number: 67, seat: 4, card: JS}
- {do: flip, t: 75741, number: 68, seat: 1, card: JH, pattern: double}
- {do: slap, t: 76223, seat: 3, aimed_at: 68, reaction_ms: 482, outcome: won, pattern: double, why: saw the double}
- {do: take, t: 76223, seat: 3, count: 4, by: slap, said: [{seat: 3, text: Had time for a snack on the way.}]}
- {do: slap, t: 76266, seat: 2, aimed_at: 68, reaction_ms: 525, outcome: late, pattern: double, why: saw the double}
- {do: slap, t: 76315, seat: 1, aimed_at: 68, reaction_ms: 574, outcome: late, pattern: double, why: saw the double}
- {do: flip, t: 77573, number: 69, seat: 3, card: AS}
- {do: flip, t: 78473, number: 70, seat: 4, card: 8D}
- {do: flip, t: 79373, number: 71, seat: 1, card: QH}
- {do: flip, t: 80273, number: 72, seat: 3, card: 4S}
- {do: flip, t: 81173, number: 73, seat: 3, card: 8C}
- {do: take, t: 82273, seat: 1, count: 5, by: challenge}
- {do: flip, t: 83623, number: 74, seat: 1, card: QC}
- {do: flip, t: 84523, number: 75, seat: 3, card: 7S}
- {do: flip, t: 85423, number: 76, seat: 3, card: KH}
- {do: flip, t: 86323, number: 77, seat: 1, card: QS}
- {do: flip, t: 87223, number: 78, seat: 3, card: 7H}
- {do: flip, t: 88123, number: 79, seat: 3, card: 10C}
- {do: take, t: 89223, seat: 1, count: 6, by: challenge}
- {do: flip, t: 90573, number: 80, seat: 1, card: AS}
- {do: flip, t: 91473, number: 81, seat: 3, card: 10D}
- {do: flip, t: 92373, number: 82, seat: 3, card: 2C}
- {do: flip, t: 93273, number: 83, seat: 3, card: 9D}
- {do: flip, t: 94173, number: 84, seat: 3, card: 5D}
- {do: take, t: 95273, seat: 1, count: 5, by: challenge}
- {do: flip, t: 96623, number: 85, seat: 1, card: 8D}
- {do: flip, t: 97523, number: 86, seat: 3, card: 4D}
- {do: flip, t: 98423, number: 87, seat: 1, card: QH}
- {do: flip, t: 99323, number: 88, seat: 3, card: 9C}
- {do: flip, t: 100223, number: 89, seat: 3, card: KC}
- {do: flip, t: 101123, number: 90, seat: 1, card: 4S}
- {do: flip, t: 102023, number: 91, seat: 1, card: 8C}
- {do: flip, t: 102923, number: 92, seat: 1, card: QC}
- {do: flip, t: 103823, number: 93, seat: 3, card: 6S}
- {do: flip, t: 104723, number: 94, seat: 3, card: 2H}
- {do: take, t: 105823, seat: 1, count: 10, by: challenge}
- {do: flip, t: 107173, number: 95, seat: 1, card: 7S}
- {do: flip, t: 108073, number: 96, seat: 3, card: 2S}
- {do: flip, t: 108973, number: 97, seat: 1, card: KH}
- {do: flip, t: 109873, number: 98, seat: 3, card: 10H}
- {do: flip, t: 110773, number: 99, seat: 3, card: 3H}
- {do: flip, t: 111673, number: 100, seat: 3, card: AD}
- {do: flip, t: 112573, number: 101, seat: 1, card: QS}
- {do: flip, t: 113473, number: 102, seat: 3, card: 3C}
- {do: slap, t: 113946, seat: 4, aimed_at: 102, reaction_ms: 473, outcome: 'false', penalty: strike, why: expected the AD from memory}
- {do: flip, t: 114373, number: 103, seat: 3, card: 10S}
- {do: take, t: 115473, seat: 1, count: 9, by: challenge, said: [{seat: 2, text: Dash! Race you to the door and back. Ten buttons.}]}
- {do: flip, t: 116823, number: 104, seat: 1, card: 7H}
- {do: flip, t: 117723, number: 105, seat: 3, card: 4H}
- {do: flip, t: 118623, number: 106, seat: 1, card: 10C}
- {do: flip, t: 119523, number: 107, seat: 3, card: 7C}
- {do: flip, t: 120423, number: 108, seat: 1, card: AS}
- {do: flip, t: 121323, number: 109, seat: 3, card: 9S}
- {do: flip, t: 122223, number: 110, seat: 3, card: 5S}
- {do: flip, t: 123123, number: 111, seat: 3, card: 3D}
- {do: flip, t: 124023, number: 112, seat: 3, card: KD}
- {do: flip, t: 124923, number: 113, seat: 1, card: 10D}
- {do: flip, t: 125823, number: 114, seat: 1, card: 2C}
- {do: flip, t: 126723, number: 115, seat: 1, card: 9D}
- {do: slap, t: 127346, seat: 2, aimed_at: 115, reaction_ms: 623, outcome: 'false', penalty: strike, why: took it for a sandwich}
- {do: take, t: 127823, seat: 3, count: 12, by: challenge, said: [{seat: 3, text: Went. Came back. Pay up.}]}
- {do: end, t: 128823, winners: [3], reason: time_limit, said: [{seat: 3, text: 'Tape, broken. Shoes, smoking.'}, {seat: 1, text: 'Well swum, Dash.'}]}
