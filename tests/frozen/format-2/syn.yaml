format: 2
starred: true
label: 'Seven, and "the bus"'
game: party
title: Neighbor Party
family: syn
started: '2026-12-29T06:04:48Z'
seed: 4
fixed: [seed]
guests: [1]
rules: {lives: 1, deck_king: lose, ties: all, wipeout: replay, kings_shown: on_block, ace: high, block: passes,
  bus: true, tells: true}
seats:
- {name: Ann}
- name: Mabel
  bot: mabel
  settings:
    style: cautious
    syn: {strategy: threshold, swap_at_or_below: 4, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: -1.0, grudge_shift: 0.0, reads_swaps: 1.0, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.95, bluff_rate: 0.0, reads_tells: 0.0, think_ms: 1000}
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
    face:
      calm: (^_^)
      glad: (^v^)
      sore: (u_u)
      shocked: (o.o)
      portrait: [(@), ',@@@@@,', '@{}@', /ooooo\]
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
- name: Pip
  bot: pip
  settings:
    style: smug
    syn: {strategy: threshold, swap_at_or_below: 7, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: -3.0, grudge_shift: 0.0, reads_swaps: 0.9, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.7, bluff_rate: 0.35, reads_tells: 0.0, think_ms: 650}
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
    face:
      calm: (-v-)
      glad: (^v~)
      sore: (-n-)
      shocked: (ovo)
      portrait: [_/\_, /____\, '{}', <|=|>]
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
- name: Fizz
  bot: fizz
  settings:
    style: whimsical
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 0.0, reads_swaps: 0.5, whim_rate: 0.2, fallibility: 1.0,
      tell_rate: 0.9, bluff_rate: 0.1, reads_tells: 0.0, think_ms: 450}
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
    face:
      calm: (*v*)
      glad: (*o*)
      sore: (*~*)
      shocked: (@_@)
      portrait: [o  O  o, \ | /, '{}', ~/ * \~]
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
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 2C, 3: 3D, 4: AC, 5: JH, 6: 9S, 7: 2H, 1: KD}, deck: 4D, tells: [{seat: 2, how: says "oh dear", shows: low}, {seat: 3, how: whistles, shows: low}, {seat: 4, how: buffs his nails, shows: high}, {seat: 5, how: says "go go go", shows: high}], said: [{seat: 5, text: 3-0 me. No time to gloat. Gloat.}]}
- {do: swap, t: 1171, seat: 2, target: 3, why: '2 is at or below 3, on the last life', tells: [{seat: 2, how: peers over her glasses, shows: low}, {seat: 3, how: kisses his dice, shows: low}]}
- {do: swap, t: 1871, seat: 3, target: 5, why: 2 is at or below 8, tells: [{seat: 3, how: drums on the table, shows: high}, {seat: 5, how: chews his sleeve, shows: low}], past: [4], note: Straight past the Ace.}
- {do: swap, t: 2456, seat: 5, target: 6, why: 2 is at or below 7}
- {do: stand, t: 3213, seat: 6, why: 'on a whim, though 2 is at or below 6'}
- {do: swap, t: 3869, seat: 7, target: 1, why: 2 is at or below 6}
- {do: cut, t: 5369, seat: 1}
- {do: reveal, t: 6469, cards: {2: 3D, 3: JH, 4: AC, 5: 9S, 6: 2C, 7: KD, 1: 4D}, losers: [6], bus: [6]}
- {do: deal, t: 11669, round: 2, dealer: 2, cards: {3: 6C, 4: 7C, 5: 10S, 6: 9D, 7: QC, 1: JC, 2: 8D}, deck: 2C, tells: [{seat: 5, how: bounces in his seat, shows: high}], said: [{seat: 5, text: 'Miss Mabel, could you knit FASTER?'}, {seat: 2, text: 'Walk, Dash. We do not run at the table.'}]}
- {do: swap, t: 12469, seat: 3, target: 4, why: 6 is at or below 8}
- {do: stand, t: 13340, seat: 4, why: '6 is above 4, on the last life'}
- {do: stand, t: 13596, seat: 5, why: 10 is above 7}
- {do: stand, t: 14024, seat: 6, why: 9 is above 6}
- {do: stand, t: 14680, seat: 7, why: Q is above 5}
- {do: resign, t: 14680, seat: 1}
- {do: stand, t: 15165, seat: 1, why: the player was away}
- {do: stand, t: 15907, seat: 2, why: '8 is above 3, on the last life'}
- {do: reveal, t: 16078, cards: {3: 7C, 4: 6C, 5: 10S, 6: 9D, 7: QC, 1: JC, 2: 8D}, losers: [4]}
- {do: out, t: 16078, seat: 4}
- {do: out, t: 16078, seat: 1, said: [{seat: 4, text: My carriage is here. What a coincidence.}]}
- {do: deal, t: 21278, round: 3, dealer: 3, cards: {5: 7S, 6: 3D, 7: 8C, 2: 3H, 3: QD}, deck: 2C, tells: [{seat: 5, how: reties a shoelace}, {seat: 6, how: pats it kindly, shows: low}, {seat: 7, how: turns a page}, {seat: 2, how: peers over her glasses, shows: low}, {seat: 3, how: counts his buttons, shows: high}]}
- {do: swap, t: 22028, seat: 5, target: 6, why: 7 is at or below 7, tells: [{seat: 5, how: chews his sleeve, shows: low}]}
- {do: swap, t: 23278, seat: 6, target: 7, why: 'on a whim, though 7 is above 6', tells: [{seat: 6, how: watches a moth}]}
- {do: stand, t: 24928, seat: 7, why: 7 is above 5}
- {do: swap, t: 26228, seat: 2, target: 3, why: '3 is at or below 3, on the last life', tells: [{seat: 2, how: hums a hymn, shows: high}, {seat: 3, how: whistles, shows: low}]}
- {do: cut, t: 27378, seat: 3, why: 3 is at or below 9, tells: [{seat: 3, how: tugs his bow tie, shows: low}]}
- {do: reveal, t: 28478, cards: {5: 3D, 6: 8C, 7: 7S, 2: QD, 3: 2C}, losers: [3]}
- {do: out, t: 28478, seat: 3, said: [{seat: 3, text: 'I''ll be outside, betting on raindrops.'}]}
- {do: deal, t: 33678, round: 4, dealer: 5, cards: {6: QC, 7: 2D, 2: 5S, 5: 5C}, deck: 6S, tells: [{seat: 6, how: turns it upside down, shows: low}]}
- {do: swap, t: 34728, seat: 6, target: 7, why: 'on a whim, though Q is above 6', tells: [{seat: 6, how: sings it a lullaby, shows: low}]}
- {do: stand, t: 36378, seat: 7, why: Q beats the 2 handed over}
- {do: stand, t: 37678, seat: 2, why: '5 is above 3, on the last life'}
- {do: cut, t: 38128, seat: 5, why: 5 is at or below 7, tells: [{seat: 5, how: reties a shoelace}]}
- {do: reveal, t: 39228, cards: {6: 2D, 7: QC, 2: 5S, 5: 6S}, losers: [6]}
- {do: out, t: 39228, seat: 6, said: [{seat: 6, text: 'I''m a ghost! Wooo. Is there a ghost menu?'}]}
- {do: deal, t: 44428, round: 5, dealer: 7, cards: {2: 8C, 5: KD, 7: 2H}, deck: AD, tells: [{seat: 5, how: says "go go go", shows: high}]}
- {do: stand, t: 46028, seat: 2, why: '8 is above 3, on the last life'}
- {do: stand, t: 46478, seat: 5, why: K is above 7}
- {do: cut, t: 47628, seat: 7, why: 2 is at or below 7, fined: true, note: "Cut an Ace: fined.\nThat was the game."}
- {do: reveal, t: 48928, cards: {2: 8C, 5: KD, 7: AD}, losers: [2, 7]}
- {do: out, t: 48928, seat: 2}
- {do: out, t: 48928, seat: 7}
- {do: end, t: 48928, winners: [5], reason: last_alive, said: [{seat: 5, text: 'Won. Victory lap. Did it. Again?'}, {seat: 7, text: I have found the flaw in my model. It is you.}]}
