format: 1
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T14:07:22Z'
seed: 295490958616896161535764817864693911966
guests: [1, 2]
rules: {lives: 1, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block}
seats:
- {name: Ann}
- {name: Bo}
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
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 6S, 3: AS, 1: KH}, deck: QD}
- {do: swap, t: 500, seat: 2, target: 3}
- {do: swap, t: 1850, seat: 3, target: 1, blocked: true, why: 6 is at or below 8}
- {do: cut, t: 2350, seat: 1}
- {do: reveal, t: 3450, cards: {2: AS, 3: 6S, 1: QD}, losers: [2]}
- {do: out, t: 3450, seat: 2}
- {do: deal, t: 8650, round: 2, dealer: 3, cards: {1: 6C, 3: AS}, deck: 4C}
- {do: swap, t: 9150, seat: 1, target: 3}
- {do: stand, t: 10500, seat: 3, why: 'on a whim, though 6 is at or below 9'}
- {do: reveal, t: 10800, cards: {1: AS, 3: 6C}, losers: [1]}
- {do: out, t: 10800, seat: 1}
- {do: end, t: 10800, winners: [3], reason: last_alive}
