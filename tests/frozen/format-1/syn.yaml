format: 1
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T04:14:42Z'
seed: 3
fixed: [seed, deal]
rules: {lives: 1, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block}
seats:
- {name: Ann}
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
- name: Shark
  bot: shark
  level: hard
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
    level: {gap_ms: 700, reaction: 0.78, slips: 0.6, mistake_rate: 0.05}
events:
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 2C, 3: KS, 1: 5D}, deck: 9H}
- {do: swap, t: 1150, seat: 2, target: 3, blocked: true, why: 2 is at or below 8}
- {do: stand, t: 3000, seat: 3, why: 'K loses 26% by swapping, 0% by keeping'}
- {do: mark, t: 3000, what: hint}
- {do: cut, t: 3000, seat: 1}
- {do: reveal, t: 4100, cards: {2: 2C, 3: KS, 1: 9H}, losers: [2]}
- {do: out, t: 4100, seat: 2}
- {do: deal, t: 9300, round: 2, dealer: 3, cards: {1: QC, 3: KC}, deck: 10D}
- {do: stand, t: 9300, seat: 1}
- {do: stand, t: 10150, seat: 3, why: 'K loses 80% by cutting, 13% by keeping'}
- {do: reveal, t: 10450, cards: {1: QC, 3: KC}, losers: [1]}
- {do: out, t: 10450, seat: 1}
- {do: end, t: 10450, winners: [3], reason: last_alive}
