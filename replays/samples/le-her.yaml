format: 2
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T12:00:00Z'
seed: 1713
rules: {lives: 3, deck_king: refuse, ties: first, wipeout: replay, kings_shown: on_block, ace: low,
  block: stops, bus: false, tells: true}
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
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: JS, 1: KC}, deck: AS, said: [{seat: 2, text: A new subject. State your name and dominant hand.}]}
- {do: stand, t: 1450, seat: 2, why: J is above 7}
- {do: stand, t: 2250, seat: 1, why: 'K loses the game 58% by cutting, 31% by keeping'}
- {do: reveal, t: 2550, cards: {2: JS, 1: KC}, losers: [2]}
- {do: deal, t: 7750, round: 2, dealer: 2, cards: {1: 4C, 2: 7S}, deck: 3D, tells: [{seat: 2, how: studies your face}]}
- {do: swap, t: 8850, seat: 1, target: 2, why: '4 loses the game 35% by swapping, 45% by keeping', said: [{seat: 2, text: Please show your work.}]}
- {do: cut, t: 10500, seat: 2, why: 4 is at or below 8, tells: [{seat: 2, how: wipes her glasses, shows: low}]}
- {do: reveal, t: 11600, cards: {1: 7S, 2: 3D}, losers: [2]}
- {do: deal, t: 16800, round: 3, dealer: 1, cards: {2: 8D, 1: 3C}, deck: 3S}
- {do: stand, t: 18250, seat: 2, why: 8 is above 7}
- {do: cut, t: 19050, seat: 1, why: '3 loses the game 20% by cutting, 25% by keeping', said: [{seat: 1, text: Something from the deep.}]}
- {do: reveal, t: 20150, cards: {2: 8D, 1: 3S}, losers: [1]}
- {do: deal, t: 25350, round: 4, dealer: 2, cards: {1: QC, 2: AD}, deck: QH, tells: [{seat: 2, how: erases a number, shows: low}]}
- {do: stand, t: 26450, seat: 1, why: 'Q loses the game 51% by swapping, 9% by keeping', said: [{seat: 1, text: I drift.}]}
- {do: cut, t: 27600, seat: 2, why: A is at or below 8}
- {do: reveal, t: 28700, cards: {1: QC, 2: QH}, losers: [1]}
- {do: deal, t: 33900, round: 5, dealer: 1, cards: {2: KC, 1: 4C}, deck: 7D}
- {do: stand, t: 35350, seat: 2, why: K is above 7}
- {do: cut, t: 36150, seat: 1, why: '4 loses the game 79% by cutting, >99% by keeping'}
- {do: reveal, t: 37250, cards: {2: KC, 1: 7D}, losers: [1]}
- {do: out, t: 37250, seat: 1}
- {do: end, t: 37250, winners: [2], reason: last_alive, said: [{seat: 2, text: 'Regression to the mean, and then past it.'}, {seat: 1, text: 'Well swum, Vera.'}]}
