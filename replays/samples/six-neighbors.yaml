format: 2
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T12:00:00Z'
seed: 7
rules: {lives: 3, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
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
- name: Bruno
  bot: bruno
  settings:
    style: vengeful
    syn: {strategy: threshold, swap_at_or_below: 6, seat_shift: 0.0, table_shift: 0.0, dealer_shift: 0.0,
      last_life_shift: 0.0, grudge_shift: 4.0, reads_swaps: 0.7, whim_rate: 0.0, fallibility: 1.0,
      tell_rate: 0.85, bluff_rate: 0.05, reads_tells: 0.0, think_ms: 550}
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
    face:
      calm: (=_=)
      glad: (=w=)
      sore: (#_#)
      shocked: (=o=)
      portrait: [^^^^^, 'd{}b', /#####\, '#  V  #']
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
events:
- {do: deal, t: 0, round: 1, dealer: 1, cards: {2: 7D, 3: AC, 4: 10C, 5: 6D, 6: KD, 1: KC}, deck: 8S, tells: [{seat: 3, how: clears his throat, shows: low}, {seat: 4, how: cracks his knuckles, shows: high}, {seat: 6, how: pats it kindly, shows: low}], said: [{seat: 6, text: I've brought a jar of Thursday.}]}
- {do: swap, t: 950, seat: 2, target: 3, why: 7 is at or below 8, tells: [{seat: 2, how: tugs his bow tie, shows: low}, {seat: 3, how: checks a mirror}], note: 'Pip cleared his throat, which means a low card. Otto swapped anyway.'}
- {do: stand, t: 2400, seat: 3, why: 7 beats the A handed over}
- {do: stand, t: 3250, seat: 4, why: 10 is above 6}
- {do: stand, t: 4550, seat: 5, why: 6 is above 4}
- {do: stand, t: 5300, seat: 6, why: K is above 6}
- {do: stand, t: 6100, seat: 1, why: 'K loses 12% by cutting, <1% by keeping'}
- {do: reveal, t: 6400, cards: {2: AC, 3: 7D, 4: 10C, 5: 6D, 6: KD, 1: KC}, losers: [2]}
- {do: deal, t: 11600, round: 2, dealer: 2, cards: {3: 9C, 4: 5D, 5: 10D, 6: 4S, 1: 10C, 2: 7S}, deck: AH, tells: [{seat: 5, how: pats her hair, shows: high}, {seat: 6, how: pats it kindly, shows: low}]}
- {do: stand, t: 12850, seat: 3, why: 9 is above 7}
- {do: swap, t: 13700, seat: 4, target: 5, why: 5 is at or below 6, tells: [{seat: 4, how: cracks his knuckles, shows: high}]}
- {do: stand, t: 15500, seat: 5, why: 5 is above 4, said: [{seat: 5, text: I never throw anything away.}]}
- {do: stand, t: 16250, seat: 6, why: 'on a whim, though 4 is at or below 6'}
- {do: stand, t: 17050, seat: 1, why: '10 loses 15% by swapping, <1% by keeping'}
- {do: cut, t: 17700, seat: 2, why: 7 is at or below 9, tells: [{seat: 2, how: whistles, shows: low}]}
- {do: reveal, t: 18800, cards: {3: 9C, 4: 10D, 5: 5D, 6: 4S, 1: 10C, 2: AH}, losers: [2]}
- {do: deal, t: 24000, round: 3, dealer: 3, cards: {4: 7H, 5: JD, 6: 4H, 1: QS, 2: 3S, 3: 3C}, deck: 4C, tells: [{seat: 4, how: glares at a lamp}, {seat: 5, how: hums a hymn, shows: high}, {seat: 6, how: turns it upside down, shows: low}, {seat: 2, how: whistles, shows: low}], said: [{seat: 2, text: 'Mabel, my treasure, lend me five? It''s a sure thing.'}, {seat: 5, text: 'No, Otto. You still owe me for the last sure thing.'}]}
- {do: stand, t: 25150, seat: 4, why: 7 is above 6}
- {do: stand, t: 26450, seat: 5, why: J is above 4}
- {do: swap, t: 27200, seat: 6, target: 1, why: 4 is at or below 6, tells: [{seat: 6, how: blows a bubble, shows: high}]}
- {do: swap, t: 28500, seat: 1, target: 2, why: '4 loses 43% by swapping, 83% by keeping', tells: [{seat: 2, how: drums on the table, shows: high}], note: 'Otto has just been handed a 4, so his drumming is a bluff.'}
- {do: swap, t: 29650, seat: 2, target: 3, why: 4 is at or below 8, tells: [{seat: 2, how: whistles, shows: low}]}
- {do: stand, t: 31100, seat: 3, why: 4 beats the 3 handed over, said: [{seat: 3, text: I could swap. I could also wear brown.}]}
- {do: reveal, t: 31400, cards: {4: 7H, 5: JD, 6: QS, 1: 3S, 2: 3C, 3: 4H}, losers: [1, 2]}
- {do: out, t: 31400, seat: 2}
- {do: deal, t: 36600, round: 4, dealer: 4, cards: {5: 9S, 6: 10C, 1: 4C, 3: 5S, 4: QD}, deck: 6D, tells: [{seat: 6, how: shows it to her shoe, shows: high}, {seat: 4, how: almost smiles, shows: high}]}
- {do: stand, t: 38200, seat: 5, why: 9 is above 4}
- {do: stand, t: 38950, seat: 6, why: 10 is above 6}
- {do: swap, t: 39750, seat: 1, target: 3, why: '4 loses 42% by swapping, 72% by keeping'}
- {do: swap, t: 41200, seat: 3, target: 4, why: 4 is at or below 7, tells: [{seat: 4, how: growls, shows: low}]}
- {do: cut, t: 42550, seat: 4, why: 4 is at or below 6}
- {do: reveal, t: 43650, cards: {5: 9S, 6: 10C, 1: 5S, 3: QD, 4: 6D}, losers: [1], said: [{seat: 1, text: One life. I only ever needed one.}]}
- {do: deal, t: 48850, round: 5, dealer: 5, cards: {6: QH, 1: 9D, 3: AS, 4: JH, 5: 10D}, deck: 5C, tells: [{seat: 6, how: turns it upside down, shows: low}, {seat: 3, how: dabs his brow, shows: low}, {seat: 5, how: hums a hymn, shows: high}]}
- {do: stand, t: 49900, seat: 6, why: Q is above 6}
- {do: stand, t: 50700, seat: 1, why: '9 loses 44% by swapping, 6% by keeping', said: [{seat: 1, text: Read my face. Take your time.}]}
- {do: swap, t: 51650, seat: 3, target: 4, why: A is at or below 7, tells: [{seat: 3, how: buffs his nails, shows: high}, {seat: 4, how: almost smiles, shows: high}]}
- {do: swap, t: 53000, seat: 4, target: 5, why: A is at or below 6, tells: [{seat: 4, how: almost smiles, shows: high}, {seat: 5, how: peers over her glasses, shows: low}]}
- {do: cut, t: 54800, seat: 5, why: A is at or below 4}
- {do: reveal, t: 55900, cards: {6: QH, 1: 9D, 3: JH, 4: 10D, 5: 5C}, losers: [5]}
- {do: deal, t: 61100, round: 6, dealer: 6, cards: {1: 8D, 3: AD, 4: QC, 5: JD, 6: KS}, deck: 10D, tells: [{seat: 3, how: smirks, shows: high}, {seat: 4, how: snaps his pencil, shows: low}, {seat: 5, how: hums a hymn, shows: high}, {seat: 6, how: shows it to her shoe, shows: high}]}
- {do: stand, t: 62200, seat: 1, why: '8 loses 37% by swapping, 9% by keeping'}
- {do: swap, t: 63150, seat: 3, target: 4, why: A is at or below 7, tells: [{seat: 3, how: smirks, shows: high}, {seat: 4, how: growls, shows: low}], said: [{seat: 4, text: 3 times. I'm going over your name in pen.}]}
- {do: swap, t: 64500, seat: 4, target: 5, why: A is at or below 6, tells: [{seat: 4, how: folds his arms, shows: high}, {seat: 5, how: drops a stitch, shows: low}]}
- {do: swap, t: 66300, seat: 5, target: 6, blocked: true, why: A is at or below 4}
- {do: stand, t: 68050, seat: 6, why: K is above 6}
- {do: reveal, t: 68350, cards: {1: 8D, 3: QC, 4: JD, 5: AD, 6: KS}, losers: [5]}
- {do: deal, t: 73550, round: 7, dealer: 1, cards: {3: 8D, 4: 7H, 5: 6H, 6: 4D, 1: 10S}, deck: 8S, tells: [{seat: 6, how: sings it a lullaby, shows: low}], said: [{seat: 3, text: 'Shark, we two are the only real talents here.'}, {seat: 1, text: 'One of us is, Pip.'}]}
- {do: stand, t: 74800, seat: 3, why: 8 is above 7}
- {do: stand, t: 75650, seat: 4, why: 7 is above 6}
- {do: stand, t: 76950, seat: 5, why: '6 is above 3, on the last life'}
- {do: swap, t: 77700, seat: 6, target: 1, why: 4 is at or below 6, tells: [{seat: 6, how: giggles, shows: high}]}
- {do: cut, t: 79000, seat: 1, why: '4 loses 60% by cutting, >99% by keeping'}
- {do: reveal, t: 80100, cards: {3: 8D, 4: 7H, 5: 6H, 6: 10S, 1: 8S}, losers: [5]}
- {do: out, t: 80100, seat: 5}
- {do: deal, t: 85300, round: 8, dealer: 3, cards: {4: JH, 6: QC, 1: QH, 3: 10S}, deck: 8C, tells: [{seat: 4, how: almost smiles, shows: high}, {seat: 6, how: pats it kindly, shows: low}, {seat: 3, how: buffs his nails, shows: high}], said: [{seat: 6, text: 'Shark, you''re my favorite dolphin.'}, {seat: 1, text: 'I am not a... Yes, Fizz. Thank you.'}]}
- {do: stand, t: 86450, seat: 4, why: J is above 6}
- {do: stand, t: 87200, seat: 6, why: Q is above 6}
- {do: stand, t: 88000, seat: 1, why: 'Q loses 66% by swapping, <1% by keeping'}
- {do: stand, t: 88950, seat: 3, why: 10 is above 7}
- {do: reveal, t: 89250, cards: {4: JH, 6: QC, 1: QH, 3: 10S}, losers: [3]}
- {do: deal, t: 94450, round: 9, dealer: 4, cards: {6: 9D, 1: 10H, 3: AD, 4: 2C}, deck: AS, tells: [{seat: 4, how: turns a bit red, shows: low}]}
- {do: stand, t: 95500, seat: 6, why: 9 is above 6}
- {do: stand, t: 96300, seat: 1, why: '10 loses 56% by swapping, 7% by keeping'}
- {do: swap, t: 97250, seat: 3, target: 4, why: A is at or below 7, tells: [{seat: 3, how: dabs his brow, shows: low}], said: [{seat: 3, text: 'Another gift, Bruno. You are my favorite charity.'}]}
- {do: cut, t: 98600, seat: 4, why: A is at or below 6, tells: [{seat: 4, how: cracks his knuckles, shows: high}]}
- {do: reveal, t: 99700, cards: {6: 9D, 1: 10H, 3: 2C, 4: AS}, losers: [4]}
- {do: deal, t: 104900, round: 10, dealer: 6, cards: {1: 9C, 3: 3S, 4: 7C, 6: 4S}, deck: 5D, tells: [{seat: 3, how: dabs his brow, shows: low}, {seat: 4, how: checks his list}, {seat: 6, how: turns it upside down, shows: low}]}
- {do: stand, t: 106000, seat: 1, why: '9 loses 46% by swapping, 11% by keeping'}
- {do: swap, t: 106950, seat: 3, target: 4, why: 3 is at or below 7, tells: [{seat: 4, how: turns a bit red, shows: low}]}
- {do: swap, t: 108300, seat: 4, target: 6, why: 3 is at or below 6, tells: [{seat: 4, how: growls, shows: low}, {seat: 6, how: pats it kindly, shows: low}]}
- {do: cut, t: 109550, seat: 6, why: 3 is at or below 6}
- {do: reveal, t: 110650, cards: {1: 9C, 3: 7C, 4: 4S, 6: 5D}, losers: [4]}
- {do: deal, t: 115850, round: 11, dealer: 1, cards: {3: 6C, 4: 6D, 6: QC, 1: 4D}, deck: 9D, tells: [{seat: 3, how: checks a mirror}, {seat: 6, how: blows a bubble, shows: high}]}
- {do: swap, t: 117100, seat: 3, target: 4, why: 6 is at or below 7, tells: [{seat: 4, how: picks off cat hair}]}
- {do: swap, t: 118450, seat: 4, target: 6, why: '6 is at or below 10, with a grudge', tells: [{seat: 4, how: cracks his knuckles, shows: high}]}
- {do: swap, t: 119700, seat: 6, target: 1, why: 6 is at or below 6, tells: [{seat: 6, how: sings it a lullaby, shows: low}]}
- {do: stand, t: 121000, seat: 1, why: '6 loses 31% by cutting, <1% by keeping'}
- {do: reveal, t: 121300, cards: {3: 6D, 4: QC, 6: 4D, 1: 6C}, losers: [6]}
- {do: deal, t: 126500, round: 12, dealer: 3, cards: {4: JC, 6: QS, 1: KH, 3: 7D}, deck: 7C, tells: [{seat: 4, how: checks his list}, {seat: 6, how: giggles, shows: high}]}
- {do: stand, t: 127650, seat: 4, why: 'J is above 10, with a grudge'}
- {do: stand, t: 128400, seat: 6, why: Q is above 6}
- {do: stand, t: 129200, seat: 1, why: 'K loses 66% by swapping, <1% by keeping'}
- {do: cut, t: 130150, seat: 3, why: 7 is at or below 7}
- {do: reveal, t: 131250, cards: {4: JC, 6: QS, 1: KH, 3: 7C}, losers: [3]}
- {do: deal, t: 136450, round: 13, dealer: 4, cards: {6: KC, 1: 9C, 3: JS, 4: QH}, deck: 6C, tells: [{seat: 6, how: shows it to her shoe, shows: high}, {seat: 3, how: looks offended, shows: low}, {seat: 4, how: folds his arms, shows: high}]}
- {do: stand, t: 137500, seat: 6, why: K is above 6}
- {do: stand, t: 138300, seat: 1, why: '9 loses 56% by swapping, 16% by keeping'}
- {do: stand, t: 139250, seat: 3, why: 'J is above 4, on the last life'}
- {do: stand, t: 140100, seat: 4, why: Q is above 6}
- {do: reveal, t: 140400, cards: {6: KC, 1: 9C, 3: JS, 4: QH}, losers: [1]}
- {do: out, t: 140400, seat: 1}
- {do: deal, t: 145600, round: 14, dealer: 6, cards: {3: QS, 4: 6C, 6: 7H}, deck: AD, tells: [{seat: 3, how: strikes a pose}]}
- {do: stand, t: 146850, seat: 3, why: 'Q is above 4, on the last life'}
- {do: swap, t: 147700, seat: 4, target: 6, why: '6 is at or below 10, with a grudge', said: [{seat: 4, text: 'That''s 3, Fizz. I pay in installments.'}]}
- {do: cut, t: 148950, seat: 6, why: 6 is at or below 6, tells: [{seat: 6, how: pats it kindly, shows: low}]}
- {do: reveal, t: 150050, cards: {3: QS, 4: 7H, 6: AD}, losers: [6]}
- {do: deal, t: 155250, round: 15, dealer: 3, cards: {4: 8D, 6: 9D, 3: 5S}, deck: 9C}
- {do: swap, t: 156400, seat: 4, target: 6, why: '8 is at or below 10, with a grudge', said: [{seat: 4, text: Last life. I'm taking somebody's card with me.}]}
- {do: swap, t: 157650, seat: 6, target: 3, why: 'on a whim, though 8 is above 6', tells: [{seat: 3, how: waves to his fans}]}
- {do: stand, t: 159100, seat: 3, why: 8 beats the 5 handed over}
- {do: reveal, t: 159400, cards: {4: 9D, 6: 5S, 3: 8D}, losers: [6]}
- {do: out, t: 159400, seat: 6}
- {do: deal, t: 164600, round: 16, dealer: 4, cards: {3: KH, 4: KD}, deck: 8C, tells: [{seat: 3, how: smirks, shows: high}, {seat: 4, how: cracks his knuckles, shows: high}]}
- {do: stand, t: 165850, seat: 3, why: 'K is above 4, on the last life'}
- {do: stand, t: 166700, seat: 4, why: K is above 6}
- {do: reveal, t: 167000, cards: {3: KH, 4: KD}, losers: [], wipeout: true}
- {do: deal, t: 172200, round: 17, dealer: 3, cards: {4: 3S, 3: 2S}, deck: 2H, tells: [{seat: 4, how: turns a bit red, shows: low}, {seat: 3, how: looks offended, shows: low}]}
- {do: swap, t: 173350, seat: 4, target: 3, why: 3 is at or below 6, tells: [{seat: 4, how: turns a bit red, shows: low}, {seat: 3, how: clears his throat, shows: low}]}
- {do: stand, t: 174800, seat: 3, why: 3 beats the 2 handed over}
- {do: reveal, t: 175100, cards: {4: 2S, 3: 3S}, losers: [4]}
- {do: out, t: 175100, seat: 4}
- {do: end, t: 175100, winners: [3], reason: last_alive, said: [{seat: 3, text: 'The statue should face south, I think.'}, {seat: 4, text: I'm clapping. It only sounds like stomping.}]}
