format: 1
game: syn
title: Screw Your Neighbor
family: syn
started: '2027-01-01T23:44:48Z'
seed: 7
league_rounds: 2
points: [12, 8, 4]
taking_part: 1
points_for_pod_of: 4
rules: {lives: 1, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
entrants:
- {name: Bo, id: p15592b1e3780}
- name: Rex
  bot: rex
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
      picture: statue
      colors: {}
      pixels: {}
      fine_pixels: {}
  id: rex#770df9a3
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
      picture: statue
      colors: {}
      pixels: {}
      fine_pixels: {}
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
      picture: textbook
      colors: {}
      pixels: {}
      fine_pixels: {}
rounds:
- - entrants: [1, 2, 4, 3]
    replay: ../replays/2027-01-01-234448-syn-3.yaml
    order: [4, 1, 2, 3]
