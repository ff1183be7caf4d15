format: 1
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-29T04:53:19Z'
seed: 1
league_rounds: 2
points: [12, 8, 4]
taking_part: 1
rules: {lives: 3, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block}
entrants:
- name: Mabel
  bot: mabel
  settings:
    style: cautious
    syn: {strategy: threshold, swap_at_or_below: 4, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: -1.0, grudge_shift: 0.0, reads_swaps: 1.0, whim_rate: 0.0, fallibility: 1.0}
    ers:
      reaction_ms: 660
      spread_ms: 35
      tail_ms: 60
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.08
      miss_per_pattern: 0.03
      false_slap_rate: 0.003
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
- name: Bruno
  bot: bruno
  settings:
    style: vengeful
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 4.0, reads_swaps: 0.7, whim_rate: 0.0, fallibility: 1.0}
    ers:
      reaction_ms: 570
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.04
      miss_per_pattern: 0.04
      false_slap_rate: 0.01
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: -25
      tilt_false_rate: 0.12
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
rounds:
- - entrants: [2, 4, 1, 5]
    replay: 2026-12-29-045319-syn/2026-12-29-045319-syn.yaml
    order: [4, 5, 1, 2]
  - entrants: [7, 6, 3]
    replay: 2026-12-29-045319-syn/2026-12-29-045319-syn-2.yaml
    order: [6, 3, 7]
- - entrants: [4, 6, 3, 5]
    replay: 2026-12-29-045319-syn/2026-12-29-045319-syn-3.yaml
    order: [3, 5, 6, 4]
  - entrants: [1, 7, 2]
    replay: 2026-12-29-045319-syn/2026-12-29-045319-syn-4.yaml
    order: [7, 2, 1]
