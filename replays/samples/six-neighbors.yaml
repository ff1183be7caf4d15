format: 1
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T12:00:00Z'
seed: 7
rules: {lives: 3, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block}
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
- name: Bruno
  bot: bruno
  settings:
    style: vengeful
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 4.0, reads_swaps: 0.7, whim_rate: 0.0, fallibility: 1.0}
    ers:
      reaction_ms: 580
      spread_ms: 46
      tail_ms: 83
      pattern_time: {joker: 0.63, jack: 0.63, double: 1.0, sandwich: 1.12, marriage: 1.05, top_bottom: 1.2,
        tens: 1.25, divorce: 1.2, hoagie: 1.3, flush3: 1.15, flush4: 1.15, color3: 1.1, color4: 1.1,
        run3: 1.2, run4: 1.2}
      miss_rate: 0.12
      miss_per_pattern: 0.04
      false_slap_rate: 0.01
      random_slap_rate: 0.0
      blind_rate: 0.0
      blind_min_gain: 0.0
      tilt_ms: -20
      tilt_false_rate: 0.07
      fatigue_ms_per_min: 0
      memory: 0.0
      memory_error: 0.1
      anticipation_ms: 330
    level: {gap_ms: 900, reaction: 1.0, slips: 1.0, mistake_rate: 0}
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
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 3D, 3: 2C, 4: JS, 5: 6D, 6: QD, 1: QH}, deck: 7H}
- {do: swap, t: 1150, seat: 2, target: 3, why: 3 is at or below 8}
- {do: stand, t: 2500, seat: 3, why: 3 beats the 2 handed over}
- {do: stand, t: 3350, seat: 4, why: J is above 6}
- {do: stand, t: 4200, seat: 5, why: 6 is above 4}
- {do: stand, t: 5050, seat: 6, why: Q is above 6}
- {do: stand, t: 5900, seat: 1, why: 'Q loses 12% by cutting, 0% by keeping'}
- {do: reveal, t: 6200, cards: {2: 2C, 3: 3D, 4: JS, 5: 6D, 6: QD, 1: QH}, losers: [2]}
- {do: deal, t: 11400, round: 2, dealer: 2, cards: {3: 6D, 4: 10S, 5: 2S, 6: JC, 1: 8D, 2: 4C}, deck: AC}
- {do: swap, t: 12550, seat: 3, target: 4, why: 6 is at or below 7}
- {do: swap, t: 13900, seat: 4, target: 5, why: 6 is at or below 6}
- {do: stand, t: 15250, seat: 5, why: 6 beats the 2 handed over}
- {do: stand, t: 16100, seat: 6, why: J is above 6}
- {do: stand, t: 16950, seat: 1, why: '8 loses 12% by swapping, 0% by keeping'}
- {do: cut, t: 17800, seat: 2, why: 4 is at or below 9}
- {do: reveal, t: 18900, cards: {3: 10S, 4: 2S, 5: 6D, 6: JC, 1: 8D, 2: AC}, losers: [2]}
- {do: deal, t: 24100, round: 3, dealer: 3, cards: {4: 10C, 5: 10D, 6: 2C, 1: 9H, 2: 2H, 3: JC}, deck: 3S}
- {do: stand, t: 25250, seat: 4, why: 10 is above 6}
- {do: stand, t: 26100, seat: 5, why: 10 is above 4}
- {do: swap, t: 26950, seat: 6, target: 1, why: 2 is at or below 6}
- {do: swap, t: 28300, seat: 1, target: 2, why: '2 loses 38% by swapping, 95% by keeping'}
- {do: swap, t: 29650, seat: 2, target: 3, why: 2 is at or below 8}
- {do: cut, t: 31000, seat: 3, why: 2 is at or below 7}
- {do: reveal, t: 32100, cards: {4: 10C, 5: 10D, 6: 9H, 1: 2H, 2: JC, 3: 3S}, losers: [1]}
- {do: deal, t: 37300, round: 4, dealer: 4, cards: {5: 4D, 6: QD, 1: 5C, 2: KC, 3: AH, 4: QH}, deck: 2H}
- {do: swap, t: 38450, seat: 5, target: 6, why: 4 is at or below 4}
- {do: stand, t: 39800, seat: 6, why: 'on a whim, though 4 is at or below 6'}
- {do: stand, t: 40650, seat: 1, why: '5 loses 12% by swapping, 0% by keeping'}
- {do: stand, t: 41500, seat: 2, why: K is above 8}
- {do: swap, t: 42350, seat: 3, target: 4, why: A is at or below 7}
- {do: cut, t: 43700, seat: 4, why: A is at or below 6}
- {do: reveal, t: 44800, cards: {5: QD, 6: 4D, 1: 5C, 2: KC, 3: QH, 4: 2H}, losers: [4]}
- {do: deal, t: 50000, round: 5, dealer: 5, cards: {6: 3H, 1: 8C, 2: 5C, 3: 2C, 4: 5S, 5: 5H}, deck: 3D}
- {do: swap, t: 51150, seat: 6, target: 1, why: 3 is at or below 6}
- {do: swap, t: 52500, seat: 1, target: 2, why: '3 loses 29% by swapping, 73% by keeping'}
- {do: swap, t: 53850, seat: 2, target: 3, why: 3 is at or below 8}
- {do: stand, t: 55200, seat: 3, why: 3 beats the 2 handed over}
- {do: swap, t: 56050, seat: 4, target: 5, why: 5 is at or below 6}
- {do: stand, t: 57400, seat: 5, why: 5 is above 4}
- {do: reveal, t: 57700, cards: {6: 8C, 1: 5C, 2: 2C, 3: 3H, 4: 5H, 5: 5S}, losers: [2]}
- {do: out, t: 57700, seat: 2}
- {do: deal, t: 62900, round: 6, dealer: 6, cards: {1: 6S, 3: 5H, 4: 2D, 5: JS, 6: 8S}, deck: 6C}
- {do: stand, t: 64050, seat: 1, why: '6 loses 36% by swapping, 27% by keeping'}
- {do: swap, t: 64900, seat: 3, target: 4, why: 5 is at or below 7}
- {do: stand, t: 66250, seat: 4, why: 5 beats the 2 handed over}
- {do: stand, t: 67100, seat: 5, why: J is above 4}
- {do: stand, t: 67950, seat: 6, why: 8 is above 6}
- {do: reveal, t: 68250, cards: {1: 6S, 3: 2D, 4: 5H, 5: JS, 6: 8S}, losers: [3]}
- {do: deal, t: 73450, round: 7, dealer: 1, cards: {3: 7C, 4: 4D, 5: JS, 6: 10S, 1: 8C}, deck: AH}
- {do: swap, t: 74600, seat: 3, target: 4, why: 7 is at or below 7}
- {do: stand, t: 75950, seat: 4, why: 7 beats the 4 handed over}
- {do: stand, t: 76800, seat: 5, why: J is above 4}
- {do: swap, t: 77650, seat: 6, target: 1, why: 'on a whim, though 10 is above 6'}
- {do: stand, t: 79000, seat: 1, why: '10 loses 15% by cutting, 0% by keeping'}
- {do: reveal, t: 79300, cards: {3: 4D, 4: 7C, 5: JS, 6: 8C, 1: 10S}, losers: [3]}
- {do: deal, t: 84500, round: 8, dealer: 3, cards: {4: 3H, 5: 7S, 6: 7H, 1: JS, 3: JC}, deck: 2S}
- {do: swap, t: 85650, seat: 4, target: 5, why: 3 is at or below 6}
- {do: swap, t: 87000, seat: 5, target: 6, why: 3 is at or below 4}
- {do: swap, t: 88350, seat: 6, target: 1, why: 3 is at or below 6}
- {do: swap, t: 89700, seat: 1, target: 3, why: '3 loses 44% by swapping, 96% by keeping'}
- {do: cut, t: 91050, seat: 3, why: '3 is at or below 4, on the last life'}
- {do: reveal, t: 92150, cards: {4: 7S, 5: 7H, 6: JS, 1: JC, 3: 2S}, losers: [3]}
- {do: out, t: 92150, seat: 3}
- {do: deal, t: 97350, round: 9, dealer: 4, cards: {5: 8S, 6: 10C, 1: KH, 4: 4H}, deck: 10S}
- {do: stand, t: 98500, seat: 5, why: 8 is above 4}
- {do: stand, t: 99350, seat: 6, why: 10 is above 6}
- {do: stand, t: 100200, seat: 1, why: 'K loses 66% by swapping, 0% by keeping'}
- {do: cut, t: 101050, seat: 4, why: 4 is at or below 6}
- {do: reveal, t: 102150, cards: {5: 8S, 6: 10C, 1: KH, 4: 10S}, losers: [5]}
- {do: deal, t: 107350, round: 10, dealer: 5, cards: {6: 7C, 1: 6D, 4: 6H, 5: 8H}, deck: AS}
- {do: stand, t: 108500, seat: 6, why: 7 is above 6}
- {do: swap, t: 109350, seat: 1, target: 4, why: '6 loses 50% by swapping, 54% by keeping'}
- {do: swap, t: 110700, seat: 4, target: 5, why: 6 is at or below 6}
- {do: stand, t: 112050, seat: 5, why: 6 is above 4}
- {do: reveal, t: 112350, cards: {6: 7C, 1: 6H, 4: 8H, 5: 6D}, losers: [1, 5]}
- {do: deal, t: 117550, round: 11, dealer: 6, cards: {1: 4C, 4: 3S, 5: JH, 6: 8D}, deck: 7D}
- {do: swap, t: 118700, seat: 1, target: 4, why: '4 loses 37% by swapping, 59% by keeping'}
- {do: stand, t: 120050, seat: 4, why: 4 beats the 3 handed over}
- {do: stand, t: 120900, seat: 5, why: 'J is above 3, on the last life'}
- {do: stand, t: 121750, seat: 6, why: 8 is above 6}
- {do: reveal, t: 122050, cards: {1: 3S, 4: 4C, 5: JH, 6: 8D}, losers: [1]}
- {do: out, t: 122050, seat: 1}
- {do: deal, t: 127250, round: 12, dealer: 4, cards: {5: AS, 6: 10D, 4: 5C}, deck: 3C}
- {do: swap, t: 128400, seat: 5, target: 6, why: 'A is at or below 3, on the last life'}
- {do: swap, t: 129750, seat: 6, target: 4, why: A is at or below 6}
- {do: cut, t: 131100, seat: 4, why: A is at or below 6}
- {do: reveal, t: 132200, cards: {5: 10D, 6: 5C, 4: 3C}, losers: [4]}
- {do: deal, t: 137400, round: 13, dealer: 5, cards: {6: 9C, 4: 4D, 5: 2C}, deck: JC}
- {do: stand, t: 138550, seat: 6, why: 9 is above 6}
- {do: swap, t: 139400, seat: 4, target: 5, why: 4 is at or below 6}
- {do: stand, t: 140750, seat: 5, why: 4 beats the 2 handed over}
- {do: reveal, t: 141050, cards: {6: 9C, 4: 2C, 5: 4D}, losers: [4]}
- {do: out, t: 141050, seat: 4}
- {do: deal, t: 146250, round: 14, dealer: 6, cards: {5: JC, 6: 5H}, deck: 7S}
- {do: stand, t: 147400, seat: 5, why: 'J is above 3, on the last life'}
- {do: cut, t: 148250, seat: 6, why: 5 is at or below 6}
- {do: reveal, t: 149350, cards: {5: JC, 6: 7S}, losers: [6]}
- {do: deal, t: 154550, round: 15, dealer: 5, cards: {6: KH, 5: 3D}, deck: 8H}
- {do: stand, t: 155700, seat: 6, why: K is above 6}
- {do: cut, t: 156550, seat: 5, why: '3 is at or below 3, on the last life'}
- {do: reveal, t: 157650, cards: {6: KH, 5: 8H}, losers: [5]}
- {do: out, t: 157650, seat: 5}
- {do: end, t: 157650, winners: [6], reason: last_alive}
