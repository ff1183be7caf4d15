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
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 7D, 3: AC, 4: 10C, 5: 6D, 6: KD, 1: KC}, deck: 8S}
- {do: swap, t: 1150, seat: 2, target: 3, why: 7 is at or below 8}
- {do: stand, t: 2500, seat: 3, why: 7 beats the A handed over}
- {do: stand, t: 3350, seat: 4, why: 10 is above 6}
- {do: stand, t: 4200, seat: 5, why: 6 is above 4}
- {do: stand, t: 5050, seat: 6, why: K is above 6}
- {do: stand, t: 5900, seat: 1, why: 'K loses 12% by cutting, 0% by keeping'}
- {do: reveal, t: 6200, cards: {2: AC, 3: 7D, 4: 10C, 5: 6D, 6: KD, 1: KC}, losers: [2]}
- {do: deal, t: 11400, round: 2, dealer: 2, cards: {3: 9C, 4: 5D, 5: 10D, 6: 4S, 1: 10C, 2: 7S}, deck: AH}
- {do: stand, t: 12550, seat: 3, why: 9 is above 7}
- {do: swap, t: 13400, seat: 4, target: 5, why: 5 is at or below 6}
- {do: stand, t: 14750, seat: 5, why: 5 is above 4}
- {do: stand, t: 15600, seat: 6, why: 'on a whim, though 4 is at or below 6'}
- {do: stand, t: 16450, seat: 1, why: '10 loses 15% by swapping, 0% by keeping'}
- {do: cut, t: 17300, seat: 2, why: 7 is at or below 9}
- {do: reveal, t: 18400, cards: {3: 9C, 4: 10D, 5: 5D, 6: 4S, 1: 10C, 2: AH}, losers: [2]}
- {do: deal, t: 23600, round: 3, dealer: 3, cards: {4: 7H, 5: JD, 6: 4H, 1: QS, 2: 3S, 3: 3C}, deck: 4C}
- {do: stand, t: 24750, seat: 4, why: 7 is above 6}
- {do: stand, t: 25600, seat: 5, why: J is above 4}
- {do: swap, t: 26450, seat: 6, target: 1, why: 4 is at or below 6}
- {do: swap, t: 27800, seat: 1, target: 2, why: '4 loses 43% by swapping, 83% by keeping'}
- {do: swap, t: 29150, seat: 2, target: 3, why: 4 is at or below 8}
- {do: stand, t: 30500, seat: 3, why: 4 beats the 3 handed over}
- {do: reveal, t: 30800, cards: {4: 7H, 5: JD, 6: QS, 1: 3S, 2: 3C, 3: 4H}, losers: [1, 2]}
- {do: out, t: 30800, seat: 2}
- {do: deal, t: 36000, round: 4, dealer: 4, cards: {5: 9S, 6: 10C, 1: 4C, 3: 5S, 4: QD}, deck: 6D}
- {do: stand, t: 37150, seat: 5, why: 9 is above 4}
- {do: stand, t: 38000, seat: 6, why: 10 is above 6}
- {do: swap, t: 38850, seat: 1, target: 3, why: '4 loses 42% by swapping, 72% by keeping'}
- {do: swap, t: 40200, seat: 3, target: 4, why: 4 is at or below 7}
- {do: cut, t: 41550, seat: 4, why: 4 is at or below 6}
- {do: reveal, t: 42650, cards: {5: 9S, 6: 10C, 1: 5S, 3: QD, 4: 6D}, losers: [1]}
- {do: deal, t: 47850, round: 5, dealer: 5, cards: {6: QH, 1: 9D, 3: AS, 4: JH, 5: 10D}, deck: 5C}
- {do: stand, t: 49000, seat: 6, why: Q is above 6}
- {do: stand, t: 49850, seat: 1, why: '9 loses 44% by swapping, 6% by keeping'}
- {do: swap, t: 50700, seat: 3, target: 4, why: A is at or below 7}
- {do: swap, t: 52050, seat: 4, target: 5, why: A is at or below 6}
- {do: cut, t: 53400, seat: 5, why: A is at or below 4}
- {do: reveal, t: 54500, cards: {6: QH, 1: 9D, 3: JH, 4: 10D, 5: 5C}, losers: [5]}
- {do: deal, t: 59700, round: 6, dealer: 6, cards: {1: 8D, 3: AD, 4: QC, 5: JD, 6: KS}, deck: 10D}
- {do: stand, t: 60850, seat: 1, why: '8 loses 37% by swapping, 9% by keeping'}
- {do: swap, t: 61700, seat: 3, target: 4, why: A is at or below 7}
- {do: swap, t: 63050, seat: 4, target: 5, why: A is at or below 6}
- {do: swap, t: 64400, seat: 5, target: 6, blocked: true, why: A is at or below 4}
- {do: stand, t: 66250, seat: 6, why: K is above 6}
- {do: reveal, t: 66550, cards: {1: 8D, 3: QC, 4: JD, 5: AD, 6: KS}, losers: [5]}
- {do: deal, t: 71750, round: 7, dealer: 1, cards: {3: 8D, 4: 7H, 5: 6H, 6: 4D, 1: 10S}, deck: 8S}
- {do: stand, t: 72900, seat: 3, why: 8 is above 7}
- {do: stand, t: 73750, seat: 4, why: 7 is above 6}
- {do: stand, t: 74600, seat: 5, why: '6 is above 3, on the last life'}
- {do: swap, t: 75450, seat: 6, target: 1, why: 4 is at or below 6}
- {do: cut, t: 76800, seat: 1, why: '4 loses 60% by cutting, 100% by keeping'}
- {do: reveal, t: 77900, cards: {3: 8D, 4: 7H, 5: 6H, 6: 10S, 1: 8S}, losers: [5]}
- {do: out, t: 77900, seat: 5}
- {do: deal, t: 83100, round: 8, dealer: 3, cards: {4: JH, 6: QC, 1: QH, 3: 10S}, deck: 8C}
- {do: stand, t: 84250, seat: 4, why: J is above 6}
- {do: stand, t: 85100, seat: 6, why: Q is above 6}
- {do: stand, t: 85950, seat: 1, why: 'Q loses 66% by swapping, 1% by keeping'}
- {do: stand, t: 86800, seat: 3, why: 10 is above 7}
- {do: reveal, t: 87100, cards: {4: JH, 6: QC, 1: QH, 3: 10S}, losers: [3]}
- {do: deal, t: 92300, round: 9, dealer: 4, cards: {6: 9D, 1: 10H, 3: AD, 4: 2C}, deck: AS}
- {do: stand, t: 93450, seat: 6, why: 9 is above 6}
- {do: stand, t: 94300, seat: 1, why: '10 loses 56% by swapping, 7% by keeping'}
- {do: swap, t: 95150, seat: 3, target: 4, why: A is at or below 7}
- {do: cut, t: 96500, seat: 4, why: A is at or below 6}
- {do: reveal, t: 97600, cards: {6: 9D, 1: 10H, 3: 2C, 4: AS}, losers: [4]}
- {do: deal, t: 102800, round: 10, dealer: 6, cards: {1: 9C, 3: 3S, 4: 7C, 6: 4S}, deck: 5D}
- {do: stand, t: 103950, seat: 1, why: '9 loses 46% by swapping, 11% by keeping'}
- {do: swap, t: 104800, seat: 3, target: 4, why: 3 is at or below 7}
- {do: swap, t: 106150, seat: 4, target: 6, why: 3 is at or below 6}
- {do: cut, t: 107500, seat: 6, why: 3 is at or below 6}
- {do: reveal, t: 108600, cards: {1: 9C, 3: 7C, 4: 4S, 6: 5D}, losers: [4]}
- {do: deal, t: 113800, round: 11, dealer: 1, cards: {3: 6C, 4: 6D, 6: QC, 1: 4D}, deck: 9D}
- {do: swap, t: 114950, seat: 3, target: 4, why: 6 is at or below 7}
- {do: swap, t: 116300, seat: 4, target: 6, why: '6 is at or below 10, with a grudge'}
- {do: swap, t: 117650, seat: 6, target: 1, why: 6 is at or below 6}
- {do: stand, t: 119000, seat: 1, why: '6 loses 31% by cutting, 0% by keeping'}
- {do: reveal, t: 119300, cards: {3: 6D, 4: QC, 6: 4D, 1: 6C}, losers: [6]}
- {do: deal, t: 124500, round: 12, dealer: 3, cards: {4: JC, 6: QS, 1: KH, 3: 7D}, deck: 7C}
- {do: stand, t: 125650, seat: 4, why: 'J is above 10, with a grudge'}
- {do: stand, t: 126500, seat: 6, why: Q is above 6}
- {do: stand, t: 127350, seat: 1, why: 'K loses 66% by swapping, 0% by keeping'}
- {do: cut, t: 128200, seat: 3, why: 7 is at or below 7}
- {do: reveal, t: 129300, cards: {4: JC, 6: QS, 1: KH, 3: 7C}, losers: [3]}
- {do: deal, t: 134500, round: 13, dealer: 4, cards: {6: KC, 1: 9C, 3: JS, 4: QH}, deck: 6C}
- {do: stand, t: 135650, seat: 6, why: K is above 6}
- {do: stand, t: 136500, seat: 1, why: '9 loses 56% by swapping, 16% by keeping'}
- {do: stand, t: 137350, seat: 3, why: 'J is above 4, on the last life'}
- {do: stand, t: 138200, seat: 4, why: Q is above 6}
- {do: reveal, t: 138500, cards: {6: KC, 1: 9C, 3: JS, 4: QH}, losers: [1]}
- {do: out, t: 138500, seat: 1}
- {do: deal, t: 143700, round: 14, dealer: 6, cards: {3: QS, 4: 6C, 6: 7H}, deck: AD}
- {do: stand, t: 144850, seat: 3, why: 'Q is above 4, on the last life'}
- {do: swap, t: 145700, seat: 4, target: 6, why: '6 is at or below 10, with a grudge'}
- {do: cut, t: 147050, seat: 6, why: 6 is at or below 6}
- {do: reveal, t: 148150, cards: {3: QS, 4: 7H, 6: AD}, losers: [6]}
- {do: deal, t: 153350, round: 15, dealer: 3, cards: {4: 8D, 6: 9D, 3: 5S}, deck: 9C}
- {do: swap, t: 154500, seat: 4, target: 6, why: '8 is at or below 10, with a grudge'}
- {do: swap, t: 155850, seat: 6, target: 3, why: 'on a whim, though 8 is above 6'}
- {do: stand, t: 157200, seat: 3, why: 8 beats the 5 handed over}
- {do: reveal, t: 157500, cards: {4: 9D, 6: 5S, 3: 8D}, losers: [6]}
- {do: out, t: 157500, seat: 6}
- {do: deal, t: 162700, round: 16, dealer: 4, cards: {3: KH, 4: KD}, deck: 8C}
- {do: stand, t: 163850, seat: 3, why: 'K is above 4, on the last life'}
- {do: stand, t: 164700, seat: 4, why: K is above 6}
- {do: reveal, t: 165000, cards: {3: KH, 4: KD}, losers: [], wipeout: true}
- {do: deal, t: 170200, round: 17, dealer: 3, cards: {4: 3S, 3: 2S}, deck: 2H}
- {do: swap, t: 171350, seat: 4, target: 3, why: 3 is at or below 6}
- {do: stand, t: 172700, seat: 3, why: 3 beats the 2 handed over}
- {do: reveal, t: 173000, cards: {4: 2S, 3: 3S}, losers: [4]}
- {do: out, t: 173000, seat: 4}
- {do: end, t: 173000, winners: [3], reason: last_alive}
