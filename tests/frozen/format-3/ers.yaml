format: 3
game: ers
title: Egyptian Rat Screw
family: ers
started: '2026-12-25T12:00:00Z'
seed: 6
gap_ms: 900
rules: {decks: 1, jokers: 0, chances: {J: 1, Q: 2, K: 3, A: 4, joker: 5}, slaps: [double, sandwich], penalty: burn,
  penalty_cards: 1, slap_in: true, empty_penalty: strike, strikes: 3, run_out: passes, last_chance: 3,
  last_chance_ends: after_cards, won_pile: under, time_limit: 120, max_flips: 20000}
seats:
- {name: Shark, bot: shark,
  settings: {style: relentless,
    ers: {reaction_ms: 540, spread_ms: 40, tail_ms: 70, pattern_time: {double: 1, sandwich: 1.12}, miss_rate: 0.06,
      miss_per_pattern: 0.02, false_slap_rate: 0.01, memory: 0.35, memory_error: 0.06, anticipation_ms: 330},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: <vVv>, glad: <VVV>, sore: <^^^>, shocked: <vOv>, portrait: [/|, ~~/ |~~, / o o \, '{}'],
      picture: shark}}}
- {name: Otto, bot: otto,
  settings: {style: reckless,
    ers: {reaction_ms: 620, spread_ms: 46, tail_ms: 83, pattern_time: {double: 1, sandwich: 1.12}, miss_rate: 0.2,
      miss_per_pattern: 0.05, false_slap_rate: 0.05, blind_rate: 0.6, blind_min_gain: 0.2, memory_error: 0.1,
      anticipation_ms: 330}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (o_~), glad: (^o^), sore: (x_x), shocked: (O_O), portrait: ['___', _|_$_|_, '{}', /|>o<|\],
      picture: otto},
    moods: [{name: desperate, when: trailing and lives <= 2 or trailing and cards < 16,
      set: {blind_rate: 0.8, blind_min_gain: -1}, face: shocked},
      {name: giddy, when: dealing or races_lost is 0 and leading, add: {random_slap_rate: 0.04}, face: glad}]}}
- {name: Dash, bot: dash,
  settings: {style: impatient,
    ers: {reaction_ms: 480, spread_ms: 60, tail_ms: 83, pattern_time: {double: 1, sandwich: 1.12}, miss_rate: 0.18,
      miss_per_pattern: 0.06, false_slap_rate: 0.16, fatigue_ms_per_min: 15, memory_error: 0.1, anticipation_ms: 330},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (>_>), glad: (>v<), sore: (>_<), shocked: (>o>), portrait: [\\\\\, '== {}   ', '=  /| |\   '],
      picture: dash},
    moods: [{name: nervous, when: lives is 1 or trailing and cards < 14, add: {false_slap_rate: 0.3}, face: sore},
      {name: bored, when: round >= 6 or game is ers and seconds >= 240, add: {miss_rate: 0.15}, face: sore}]}}
- {name: Vera, bot: vera,
  settings: {style: calculating,
    ers: {reaction_ms: 700, spread_ms: 46, tail_ms: 83, pattern_time: {double: 1, sandwich: 1.12}, miss_rate: 0.1,
      miss_per_pattern: 0.02, false_slap_rate: 0.01, memory: 0.75, memory_error: 0.05, anticipation_ms: 500},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (o-o), glad: (^-^), sore: (=-=), shocked: (O-O), portrait: [.---., /|||||\, '|{}|', / %% \],
      picture: vera},
    moods: [{name: rattled, when: lives is 1 or game is syn and trailing or races_lost >= 3,
      add: {miss_rate: 0.2, memory: -0.2}, face: shocked}]}}
events:
- {do: deal, t: 0, leader: Shark,
  hands: {Shark: [7D, JC, 4C, 7S, 9H, 3S, 8D, QH, 9D, KC, AD, 9S, 8S],
    Otto: [JD, 2D, AH, KH, 5C, 8H, 5D, 6S, 2H, 2S, 3C, 5S, 10S],
    Dash: [5H, AC, QD, AS, 4S, 7H, 10C, 6D, 4D, 2C, 10H, 4H, 3D],
    Vera: [QC, 8C, 10D, QS, JS, KS, 9C, 3H, 7C, KD, JH, 6C, 6H]}, said: [{seat: Vera, text: Ignore the clipboard.}]}
# Pile 1. Shark leads. Cards: Shark 13, Otto 13, Dash 13, Vera 13
- {do: flip, t: 0, number: 1, seat: Shark, card: 7D}
- {do: flip, t: 900, number: 2, seat: Otto, card: JD}
- {do: flip, t: 1800, number: 3, seat: Dash, card: 5H}
- {do: take, t: 2900, seat: Otto, count: 3, by: challenge, moods: [{seat: Otto, mood: giddy}]}
# Pile 2. Otto leads. Cards: Shark 12, Otto 15, Dash 12, Vera 13
- {do: flip, t: 4250, number: 4, seat: Otto, card: 2D}
- {do: flip, t: 5150, number: 5, seat: Dash, card: AC}
- {do: flip, t: 6050, number: 6, seat: Vera, card: QC}
- {do: flip, t: 6950, number: 7, seat: Shark, card: JC}
- {do: slap, t: 7347, seat: Dash, aimed_at: 7, reaction_ms: 397, outcome: 'false', penalty: burn, cards: [QD],
  why: 'took it for a double: false_slap_rate 16%'}
- {do: flip, t: 7850, number: 8, seat: Otto, card: AH}
- {do: slap, t: 8431, seat: Shark, aimed_at: 8, reaction_ms: 581, outcome: 'false', penalty: burn, cards: [4C],
  why: 'took it for a sandwich: false_slap_rate 1%'}
- {do: flip, t: 8750, number: 9, seat: Dash, card: AS, pattern: double}
- {do: slap, t: 9152, seat: Dash, aimed_at: 9, reaction_ms: 402, outcome: won, pattern: double,
  why: 'saw it: reaction_ms 480, +2 tired, -80 by chance', moods: [{seat: Otto, mood: null}],
  note: Dash jumped too soon two cards ago. This time he is right.}
- {do: take, t: 9152, seat: Dash, count: 8, by: slap, said: [{seat: Shark, text: We will not speak of it.}]}
- {do: slap, t: 9290, seat: Otto, aimed_at: 9, reaction_ms: 540, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, -80 by chance'}
- {do: slap, t: 9402, seat: Shark, aimed_at: 9, reaction_ms: 652, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 540, +112 by chance'}
- {do: slap, t: 9524, seat: Vera, aimed_at: 9, reaction_ms: 774, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 700, +74 by chance'}
# Pile 3. Dash leads. Cards: Shark 10, Otto 13, Dash 17, Vera 12
- {do: flip, t: 10502, number: 10, seat: Dash, card: 4S}
- {do: flip, t: 11402, number: 11, seat: Vera, card: 8C}
- {do: flip, t: 12302, number: 12, seat: Shark, card: 7S}
- {do: flip, t: 13202, number: 13, seat: Otto, card: KH}
- {do: flip, t: 14102, number: 14, seat: Dash, card: 7H, pattern: sandwich}
- {do: slap, t: 14497, seat: Dash, aimed_at: 14, reaction_ms: 395, outcome: won, pattern: sandwich,
  why: 'saw it: reaction_ms 480, x1.12 pattern, +4 tired, -146 by chance'}
- {do: take, t: 14497, seat: Dash, count: 5, by: slap}
- {do: slap, t: 14686, seat: Shark, aimed_at: 14, reaction_ms: 584, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 540, x1.12 pattern, -21 by chance'}
- {do: slap, t: 14775, seat: Otto, aimed_at: 14, reaction_ms: 673, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 620, x1.12 pattern, -21 by chance'}
- {do: slap, t: 14885, seat: Vera, aimed_at: 14, reaction_ms: 783, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 700, x1.12 pattern, -1 by chance'}
# Pile 4. Dash leads. Cards: Shark 9, Otto 12, Dash 20, Vera 11
- {do: flip, t: 15847, number: 15, seat: Dash, card: 10C}
- {do: flip, t: 16747, number: 16, seat: Vera, card: 10D, pattern: double}
- {do: slap, t: 17095, seat: Dash, aimed_at: 16, reaction_ms: 348, outcome: won, pattern: double,
  why: 'saw it: reaction_ms 480, +4 tired, -136 by chance', moods: [{seat: Vera, mood: rattled}]}
- {do: take, t: 17095, seat: Dash, count: 2, by: slap,
  said: [{seat: Vera, text: These results are impossible. Please stop having them.}]}
- {do: slap, t: 17211, seat: Shark, aimed_at: 16, reaction_ms: 464, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 540, -76 by chance'}
- {do: slap, t: 17477, seat: Otto, aimed_at: 16, reaction_ms: 730, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, +110 by chance'}
- {do: slap, t: 17665, seat: Vera, aimed_at: 16, reaction_ms: 918, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 700, +218 by chance'}
# Pile 5. Dash leads. Cards: Shark 9, Otto 12, Dash 21, Vera 10
- {do: flip, t: 18445, number: 17, seat: Dash, card: 6D}
- {do: flip, t: 19345, number: 18, seat: Vera, card: QS}
- {do: flip, t: 20245, number: 19, seat: Shark, card: 9H}
- {do: flip, t: 21145, number: 20, seat: Shark, card: 3S}
- {do: take, t: 22245, seat: Vera, count: 4, by: challenge}
# Pile 6. Vera leads. Cards: Shark 7, Otto 12, Dash 20, Vera 13
- {do: flip, t: 23595, number: 21, seat: Vera, card: JS}
- {do: flip, t: 24495, number: 22, seat: Shark, card: 8D}
- {do: take, t: 25595, seat: Vera, count: 2, by: challenge,
  said: [{seat: Otto, text: Dash! Race you to the door and back. Ten buttons.}]}
# Pile 7. Vera leads. Cards: Shark 6, Otto 12, Dash 20, Vera 14
- {do: flip, t: 26945, number: 23, seat: Vera, card: KS}
- {do: flip, t: 27845, number: 24, seat: Shark, card: QH}
- {do: flip, t: 28745, number: 25, seat: Otto, card: 5C}
- {do: flip, t: 29645, number: 26, seat: Otto, card: 8H}
- {do: take, t: 30745, seat: Shark, count: 4, by: challenge, said: [{seat: Dash, text: Went. Came back. Pay up.}]}
# Pile 8. Shark leads. Cards: Shark 9, Otto 10, Dash 20, Vera 13
- {do: flip, t: 32095, number: 27, seat: Shark, card: 9D}
- {do: flip, t: 32995, number: 28, seat: Otto, card: 5D}
- {do: flip, t: 33895, number: 29, seat: Dash, card: 4D}
- {do: flip, t: 34795, number: 30, seat: Vera, card: 9C}
- {do: slap, t: 35263, seat: Dash, aimed_at: 30, reaction_ms: 468, outcome: 'false', penalty: burn, cards: [2C],
  why: 'took it for a sandwich: false_slap_rate 16%'}
- {do: flip, t: 35695, number: 31, seat: Shark, card: KC}
- {do: flip, t: 36595, number: 32, seat: Otto, card: 6S}
- {do: flip, t: 37495, number: 33, seat: Otto, card: 2H}
- {do: flip, t: 38395, number: 34, seat: Otto, card: 2S, pattern: double}
- {do: slap, t: 38790, seat: Dash, aimed_at: 34, reaction_ms: 395, outcome: won, pattern: double,
  why: 'saw it: reaction_ms 480, +10 tired, -95 by chance', moods: [{seat: Otto, mood: desperate}]}
- {do: take, t: 38790, seat: Dash, count: 9, by: slap, said: [{seat: Dash, text: Had time for a snack on the way.}]}
- {do: slap, t: 38968, seat: Shark, aimed_at: 34, reaction_ms: 573, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 540, +33 by chance'}
- {do: slap, t: 39006, seat: Otto, aimed_at: 34, reaction_ms: 611, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, -9 by chance'}
- {do: slap, t: 39063, seat: Vera, aimed_at: 34, reaction_ms: 668, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 700, -32 by chance'}
# Pile 9. Dash leads. Cards: Shark 7, Otto 6, Dash 27, Vera 12
- {do: flip, t: 40140, number: 35, seat: Dash, card: 10H}
- {do: flip, t: 41040, number: 36, seat: Vera, card: 3H}
- {do: slap, t: 41102, seat: Otto, aimed_at: 36, reaction_ms: 62, outcome: 'false', penalty: burn, cards: [3C],
  why: 'a blind 8% shot at 2 cards: blind_rate 60%, +20% desperate'}
- {do: flip, t: 41940, number: 37, seat: Shark, card: AD}
- {do: slap, t: 42034, seat: Otto, aimed_at: 37, reaction_ms: 94, outcome: 'false', penalty: burn, cards: [5S],
  why: 'a blind 15% shot at 4 cards: blind_rate 60%, +20% desperate'}
- {do: flip, t: 42840, number: 38, seat: Otto, card: 10S}
- {do: slap, t: 43372, seat: Dash, aimed_at: 38, reaction_ms: 532, outcome: 'false', penalty: burn, cards: [4H],
  why: 'took it for a sandwich: false_slap_rate 16%'}
- {do: flip, t: 43740, number: 39, seat: Otto, card: 7D}
- {do: flip, t: 44640, number: 40, seat: Otto, card: JD}
- {do: slap, t: 45092, seat: Dash, aimed_at: 40, reaction_ms: 452, outcome: 'false', penalty: burn, cards: [3D],
  why: 'took it for a sandwich: false_slap_rate 16%'}
- {do: flip, t: 45540, number: 41, seat: Dash, card: QD}
- {do: flip, t: 46440, number: 42, seat: Vera, card: 7C}
- {do: flip, t: 47340, number: 43, seat: Vera, card: KD}
- {do: flip, t: 48240, number: 44, seat: Shark, card: 9S}
- {do: flip, t: 49140, number: 45, seat: Shark, card: 8S}
- {do: slap, t: 49965, seat: Dash, aimed_at: 45, reaction_ms: 825, outcome: 'false', penalty: burn, cards: [4C],
  why: 'took it for a double: false_slap_rate 16%'}
- {do: flip, t: 50040, number: 46, seat: Shark, card: KS}
- {do: slap, t: 50672, seat: Otto, aimed_at: 46, reaction_ms: 632, outcome: 'false', penalty: burn, cards: [5H],
  why: 'took it for a sandwich: false_slap_rate 5%'}
- {do: flip, t: 50940, number: 47, seat: Dash, card: 2D}
- {do: flip, t: 51840, number: 48, seat: Dash, card: AC}
- {do: flip, t: 52740, number: 49, seat: Vera, card: JH}
- {do: flip, t: 53640, number: 50, seat: Shark, card: QH}
- {do: flip, t: 54540, number: 51, seat: Dash, card: QC, pattern: double, missed: [{seat: Dash, why: miss_rate 18%}]}
- {do: slap, t: 54882, seat: Shark, aimed_at: 51, reaction_ms: 342, outcome: won, pattern: double,
  why: 'expected the QC: memory 35%; anticipation_ms 330, +12 by chance'}
- {do: take, t: 54882, seat: Shark, count: 23, by: slap,
  said: [{seat: Otto, text: 'Eyes shut, all in! It has to work sometime!'}]}
- {do: slap, t: 55002, seat: Vera, aimed_at: 51, reaction_ms: 462, outcome: late, pattern: double,
  why: 'expected the QC: memory 75%, -20% rattled; anticipation_ms 500, -38 by chance'}
- {do: slap, t: 55165, seat: Otto, aimed_at: 51, reaction_ms: 625, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, +5 by chance'}
# Pile 10. Shark leads. Cards: Shark 25, Otto 0, Dash 19, Vera 8
- {do: flip, t: 56232, number: 52, seat: Shark, card: 5C}
- {do: flip, t: 57132, number: 53, seat: Dash, card: JC}
- {do: flip, t: 58032, number: 54, seat: Vera, card: 6C}
- {do: take, t: 59132, seat: Dash, count: 3, by: challenge}
# Pile 11. Dash leads. Cards: Shark 24, Otto 0, Dash 21, Vera 7
- {do: flip, t: 60482, number: 55, seat: Dash, card: AH}
- {do: flip, t: 61382, number: 56, seat: Vera, card: 6H}
- {do: flip, t: 62282, number: 57, seat: Vera, card: 6D, pattern: double}
- {do: slap, t: 62731, seat: Vera, aimed_at: 57, reaction_ms: 449, outcome: won, pattern: double,
  why: 'expected the 6D: memory 75%, -20% rattled; anticipation_ms 500, -51 by chance',
  moods: [{seat: Vera, mood: null}]}
- {do: take, t: 62731, seat: Vera, count: 3, by: slap}
- {do: slap, t: 62758, seat: Dash, aimed_at: 57, reaction_ms: 476, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 480, +16 tired, -20 by chance',
  said: [{seat: Vera, text: 'A margin of 27 ms. Small, but significant.'}]}
- {do: slap, t: 62825, seat: Shark, aimed_at: 57, reaction_ms: 543, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 540, +3 by chance'}
- {do: slap, t: 62904, seat: Otto, aimed_at: 57, reaction_ms: 622, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, +2 by chance'}
# Pile 12. Vera leads. Cards: Shark 24, Otto 0, Dash 20, Vera 8
- {do: flip, t: 64081, number: 58, seat: Vera, card: QS}
- {do: flip, t: 64981, number: 59, seat: Shark, card: 8H}
- {do: flip, t: 65881, number: 60, seat: Shark, card: 3C}
- {do: take, t: 66981, seat: Vera, count: 3, by: challenge}
# Pile 13. Vera leads. Cards: Shark 22, Otto 0, Dash 20, Vera 10
- {do: flip, t: 68331, number: 61, seat: Vera, card: 9H}
- {do: flip, t: 69231, number: 62, seat: Shark, card: 5S}
- {do: flip, t: 70131, number: 63, seat: Dash, card: AS}
- {do: flip, t: 71031, number: 64, seat: Vera, card: 3S}
- {do: flip, t: 71931, number: 65, seat: Vera, card: JS}
- {do: flip, t: 72831, number: 66, seat: Shark, card: 4H}
- {do: take, t: 73931, seat: Vera, count: 6, by: challenge,
  said: [{seat: Otto, text: Down to lint and a bus ticket. Time to go BIG!}]}
# Pile 14. Vera leads. Cards: Shark 20, Otto 0, Dash 19, Vera 13
- {do: flip, t: 75281, number: 67, seat: Vera, card: 8D}
- {do: flip, t: 76181, number: 68, seat: Shark, card: 3D}
- {do: flip, t: 77081, number: 69, seat: Dash, card: 4S}
- {do: flip, t: 77981, number: 70, seat: Vera, card: AH}
- {do: flip, t: 78881, number: 71, seat: Shark, card: 4C, pattern: sandwich}
- {do: slap, t: 79557, seat: Dash, aimed_at: 71, reaction_ms: 676, outcome: won, pattern: sandwich,
  why: 'saw it: reaction_ms 480, x1.12 pattern, +20 tired, +119 by chance'}
- {do: take, t: 79557, seat: Dash, count: 5, by: slap}
- {do: slap, t: 79594, seat: Otto, aimed_at: 71, reaction_ms: 713, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 620, x1.12 pattern, +19 by chance'}
- {do: slap, t: 79748, seat: Shark, aimed_at: 71, reaction_ms: 867, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 540, x1.12 pattern, +262 by chance'}
- {do: slap, t: 79971, seat: Vera, aimed_at: 71, reaction_ms: 1090, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 700, x1.12 pattern, +306 by chance'}
# Pile 15. Dash leads. Cards: Shark 18, Otto 0, Dash 23, Vera 11
- {do: flip, t: 80907, number: 72, seat: Dash, card: 8C}
- {do: flip, t: 81807, number: 73, seat: Vera, card: 6H}
- {do: flip, t: 82707, number: 74, seat: Shark, card: 5H}
- {do: flip, t: 83607, number: 75, seat: Dash, card: 7S}
- {do: flip, t: 84507, number: 76, seat: Vera, card: 6D}
- {do: flip, t: 85407, number: 77, seat: Shark, card: 10H}
- {do: flip, t: 86307, number: 78, seat: Dash, card: KH}
- {do: flip, t: 87207, number: 79, seat: Vera, card: QS}
- {do: slap, t: 87776, seat: Otto, aimed_at: 79, reaction_ms: 569, outcome: 'false', penalty: strike,
  why: 'took it for a double: false_slap_rate 5%'}
- {do: flip, t: 88107, number: 80, seat: Shark, card: 3H}
- {do: flip, t: 89007, number: 81, seat: Shark, card: AD}
- {do: flip, t: 89907, number: 82, seat: Dash, card: 7H}
- {do: flip, t: 90807, number: 83, seat: Dash, card: 10C}
- {do: flip, t: 91707, number: 84, seat: Dash, card: 10D, pattern: double}
- {do: slap, t: 92042, seat: Shark, aimed_at: 84, reaction_ms: 335, outcome: won, pattern: double,
  why: 'expected the 10D: memory 35%; anticipation_ms 330, +5 by chance'}
- {do: take, t: 92042, seat: Shark, count: 13, by: slap}
- {do: slap, t: 92163, seat: Dash, aimed_at: 84, reaction_ms: 456, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 480, +23 tired, -47 by chance',
  said: [{seat: Shark, text: 'That was my wake you felt, Dash.'}]}
- {do: slap, t: 92359, seat: Vera, aimed_at: 84, reaction_ms: 652, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 700, -48 by chance'}
- {do: slap, t: 92552, seat: Otto, aimed_at: 84, reaction_ms: 845, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, +225 by chance'}
# Pile 16. Shark leads. Cards: Shark 27, Otto 0, Dash 17, Vera 8
- {do: flip, t: 93392, number: 85, seat: Shark, card: 10S}
- {do: flip, t: 94292, number: 86, seat: Dash, card: 2C}
- {do: flip, t: 95192, number: 87, seat: Vera, card: 8H}
- {do: flip, t: 96092, number: 88, seat: Shark, card: 7D}
- {do: flip, t: 96992, number: 89, seat: Dash, card: 9D}
- {do: slap, t: 97659, seat: Dash, aimed_at: 89, reaction_ms: 667, outcome: 'false', penalty: burn, cards: [5D],
  why: 'took it for a sandwich: false_slap_rate 16%'}
- {do: flip, t: 97892, number: 90, seat: Vera, card: 3C}
- {do: flip, t: 98792, number: 91, seat: Shark, card: JD}
- {do: flip, t: 99692, number: 92, seat: Dash, card: 4D}
- {do: take, t: 100792, seat: Shark, count: 9, by: challenge}
# Pile 17. Shark leads. Cards: Shark 33, Otto 0, Dash 13, Vera 6
- {do: flip, t: 102142, number: 93, seat: Shark, card: QD}
- {do: flip, t: 103042, number: 94, seat: Dash, card: 9C}
- {do: flip, t: 103942, number: 95, seat: Dash, card: KC}
- {do: slap, t: 104529, seat: Dash, aimed_at: 95, reaction_ms: 587, outcome: 'false', penalty: burn, cards: [6S],
  why: 'took it for a sandwich: false_slap_rate 16%'}
- {do: flip, t: 104842, number: 96, seat: Vera, card: 9H, pattern: sandwich}
- {do: slap, t: 105182, seat: Shark, aimed_at: 96, reaction_ms: 340, outcome: won, pattern: sandwich,
  why: 'expected the 9H: memory 35%; anticipation_ms 330, +10 by chance', moods: [{seat: Vera, mood: rattled}]}
- {do: take, t: 105182, seat: Shark, count: 5, by: slap, said: [{seat: Dash, text: Just warming up.}]}
- {do: slap, t: 105330, seat: Vera, aimed_at: 96, reaction_ms: 488, outcome: late, pattern: sandwich,
  why: 'expected the 9H: memory 75%; anticipation_ms 500, -12 by chance'}
- {do: slap, t: 105417, seat: Otto, aimed_at: 96, reaction_ms: 575, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 620, x1.12 pattern, -119 by chance'}
- {do: slap, t: 105543, seat: Dash, aimed_at: 96, reaction_ms: 701, outcome: late, pattern: sandwich,
  why: 'saw it: reaction_ms 480, x1.12 pattern, +26 tired, +137 by chance'}
# Pile 18. Shark leads. Cards: Shark 37, Otto 0, Dash 10, Vera 5
- {do: flip, t: 106532, number: 97, seat: Shark, card: 7C}
- {do: flip, t: 107432, number: 98, seat: Dash, card: 2H}
- {do: flip, t: 108332, number: 99, seat: Vera, card: 5S}
- {do: flip, t: 109232, number: 100, seat: Shark, card: KD}
- {do: flip, t: 110132, number: 101, seat: Dash, card: 2S}
- {do: flip, t: 111032, number: 102, seat: Dash, card: 5C}
- {do: slap, t: 111831, seat: Dash, aimed_at: 102, reaction_ms: 799, outcome: 'false', penalty: burn, cards: [JC],
  why: 'took it for a sandwich: false_slap_rate 16%'}
- {do: flip, t: 111932, number: 103, seat: Dash, card: 6C}
- {do: slap, t: 112260, seat: Shark, aimed_at: 103, reaction_ms: 328, outcome: 'false', penalty: burn, cards: [9S],
  why: 'expected the 5C: memory_error 6%'}
- {do: take, t: 113032, seat: Shark, count: 9, by: challenge,
  said: [{seat: Vera, text: 'Otto, your system has failed in every trial.'}]}
# Pile 19. Shark leads. Cards: Shark 43, Otto 0, Dash 5, Vera 4
- {do: flip, t: 114382, number: 104, seat: Shark, card: 8S}
- {do: flip, t: 115282, number: 105, seat: Dash, card: 8D, pattern: double}
- {do: slap, t: 115700, seat: Vera, aimed_at: 105, reaction_ms: 418, outcome: won, pattern: double,
  why: 'expected the 8D: memory 75%, -20% rattled; anticipation_ms 500, -82 by chance',
  moods: [{seat: Vera, mood: null}]}
- {do: take, t: 115700, seat: Vera, count: 2, by: slap,
  said: [{seat: Otto, text: 'Ah, but one in a million is still ONE.'}]}
- {do: slap, t: 115752, seat: Dash, aimed_at: 105, reaction_ms: 470, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 480, +29 tired, -39 by chance'}
- {do: slap, t: 115839, seat: Shark, aimed_at: 105, reaction_ms: 557, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 540, +17 by chance'}
- {do: slap, t: 115899, seat: Otto, aimed_at: 105, reaction_ms: 617, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, -3 by chance'}
# Pile 20. Vera leads. Cards: Shark 42, Otto 0, Dash 4, Vera 6
- {do: flip, t: 117050, number: 106, seat: Vera, card: AS}
- {do: flip, t: 117950, number: 107, seat: Shark, card: KS}
- {do: flip, t: 118850, number: 108, seat: Dash, card: 3D}
- {do: flip, t: 119750, number: 109, seat: Dash, card: 4S}
- {do: flip, t: 120650, number: 110, seat: Dash, card: AH}
- {do: slap, t: 120930, seat: Shark, aimed_at: 110, reaction_ms: 280, outcome: 'false', penalty: burn, cards: [2D],
  why: 'expected the 3D: memory_error 6%'}
- {do: flip, t: 121550, number: 111, seat: Vera, card: 3S}
- {do: flip, t: 122450, number: 112, seat: Vera, card: JS}
- {do: flip, t: 123350, number: 113, seat: Shark, card: AC}
- {do: flip, t: 124250, number: 114, seat: Dash, card: 4C}
- {do: flip, t: 125150, number: 115, seat: Vera, card: 4H, pattern: double}
- {do: slap, t: 125583, seat: Dash, aimed_at: 115, reaction_ms: 433, outcome: won, pattern: double,
  why: 'saw it: reaction_ms 480, +31 tired, -78 by chance'}
- {do: take, t: 125583, seat: Dash, count: 11, by: slap}
- {do: slap, t: 125635, seat: Vera, aimed_at: 115, reaction_ms: 485, outcome: late, pattern: double,
  why: 'expected the 4H: memory 75%; anticipation_ms 500, -15 by chance'}
- {do: slap, t: 125790, seat: Otto, aimed_at: 115, reaction_ms: 640, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 620, +20 by chance'}
- {do: slap, t: 125802, seat: Shark, aimed_at: 115, reaction_ms: 652, outcome: late, pattern: double,
  why: 'saw it: reaction_ms 540, +112 by chance'}
- {do: end, t: 126583, winners: [Shark], reason: time_limit,
  said: [{seat: Shark, text: Still hungry.}, {seat: Vera, text: I have found the flaw in my model. It is you.}]}
