format: 1
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T15:53:10Z'
seed: 1000000000
rules: {lives: 1, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block}
seats:
- name: mine
  bot: mine.py
  level: hard
  plugin: true
  settings:
    style: plug-in
    syn: {strategy: threshold, swap_at_or_below: 0, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.0, whim_rate: 0.0, fallibility: 0.0}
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
    level: {gap_ms: 700, reaction: 0.78, slips: 0.6, mistake_rate: 0.05}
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
events:
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 4S, 1: 8H}, deck: 8C}
- {do: swap, t: 1150, seat: 2, target: 1, why: 4 is at or below 8}
- {do: cut, t: 2500, seat: 1, why: I swap a 6 or lower}
- {do: reveal, t: 3600, cards: {2: 8H, 1: 8C}, losers: [], wipeout: true}
- {do: deal, t: 8800, round: 2, dealer: 2, cards: {1: JD, 2: 10D}, deck: QH}
- {do: stand, t: 9950, seat: 1, why: I swap a 6 or lower}
- {do: stand, t: 10800, seat: 2, why: 10 is above 9}
- {do: reveal, t: 11100, cards: {1: JD, 2: 10D}, losers: [2]}
- {do: out, t: 11100, seat: 2}
- {do: end, t: 11100, winners: [1], reason: last_alive}
