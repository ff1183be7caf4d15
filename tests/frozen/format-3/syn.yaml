format: 3
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T12:00:00Z'
seed: 7
rules: {lives: 3, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
seats:
- {name: Shark, bot: shark,
  settings: {style: relentless, syn: {strategy: solver, swap_at_or_below: 6, fallibility: 1, think_ms: 500},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: <vVv>, glad: <VVV>, sore: <^^^>, shocked: <vOv>, portrait: [/|, ~~/ |~~, / o o \, '{}'],
      picture: shark}}}
- {name: Otto, bot: otto,
  settings: {style: reckless,
    syn: {strategy: threshold, swap_at_or_below: 8, dealer_shift: 1, reads_swaps: 0.3, whim_rate: 0.04, fallibility: 1,
      tell_rate: 0.8, bluff_rate: 0.1, think_ms: 350}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (o_~), glad: (^o^), sore: (x_x), shocked: (O_O), portrait: ['___', _|_$_|_, '{}', /|>o<|\],
      picture: otto},
    moods: [{name: desperate, when: trailing and lives <= 2 or trailing and cards < 16, set: {reads_swaps: 0},
      add: {swap_at_or_below: 3}, face: shocked},
      {name: giddy, when: dealing or races_lost is 0 and leading, add: {whim_rate: 0.2}, face: glad}]}}
- {name: Pip, bot: pip,
  settings: {style: smug,
    syn: {strategy: threshold, swap_at_or_below: 7, last_life_shift: -3, reads_swaps: 0.9, fallibility: 1,
      tell_rate: 0.7, bluff_rate: 0.35, think_ms: 650}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (-v-), glad: (^v~), sore: (-n-), shocked: (ovo), portrait: [_/\_, /____\, '{}', <|=|>], picture: pip},
    moods: [{name: rattled, when: lives is 1 or game is syn and trailing or races_lost >= 3,
      set: {reads_swaps: 0, tell_rate: 1, bluff_rate: 0}, add: {think_ms: 400}, face: shocked},
      {name: smug, when: leading, set: {tell_rate: 1, bluff_rate: 0}, add: {swap_at_or_below: -2}, face: glad}]}}
- {name: Bruno, bot: bruno,
  settings: {style: vengeful,
    syn: {strategy: threshold, swap_at_or_below: 6, grudge_shift: 4, reads_swaps: 0.7, fallibility: 1, tell_rate: 0.85,
      bluff_rate: 0.05, think_ms: 550}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (=_=), glad: (=w=), sore: (#_#), shocked: (=o=), portrait: [^^^^^, 'd{}b', /#####\, '#  V  #'],
      picture: bruno},
    moods: [{name: furious, when: grudge or races_lost >= 2,
      set: {reads_swaps: 0, tell_rate: 1, bluff_rate: 0, think_ms: 200}, add: {swap_at_or_below: 2}, face: sore}]}}
- {name: Mabel, bot: mabel,
  settings: {style: cautious,
    syn: {strategy: threshold, swap_at_or_below: 4, last_life_shift: -1, reads_swaps: 1, fallibility: 1,
      tell_rate: 0.95, think_ms: 1000}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (^_^), glad: (^v^), sore: (u_u), shocked: (o.o), portrait: [(@), ',@@@@@,', '@{}@', /ooooo\],
      picture: mabel},
    moods: [{name: nervous, when: lives is 1 or trailing and cards < 14, set: {tell_rate: 1, reads_swaps: 0},
      add: {swap_at_or_below: 3, whim_rate: 0.35}, face: sore}]}}
- {name: Fizz, bot: fizz,
  settings: {style: whimsical,
    syn: {strategy: threshold, swap_at_or_below: 6, reads_swaps: 0.5, whim_rate: 0.2, fallibility: 1, tell_rate: 0.9,
      bluff_rate: 0.1, think_ms: 450}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (*v*), glad: (*o*), sore: (*~*), shocked: (@_@), portrait: [o  O  o, \ | /, '{}', ~/ * \~],
      picture: fizz},
    moods: [{name: giddy, when: dealing or races_lost is 0 and leading, add: {whim_rate: 0.2}, face: glad}]}}
events:
# Round 1. Shark deals. Lives: Shark 3, Otto 3, Pip 3, Bruno 3, Mabel 3, Fizz 3
- {do: deal, t: 0, round: 1, dealer: Shark, cards: {Otto: 7D, Pip: AC, Bruno: 10C, Mabel: 6D, Fizz: KD, Shark: KC},
  deck: 8S,
  tells: [{seat: Pip, how: clears his throat, shows: low}, {seat: Bruno, how: cracks his knuckles, shows: high},
    {seat: Fizz, how: pats it kindly, shows: low}], said: [{seat: Fizz, text: I've brought a jar of Thursday.}]}
- {do: swap, t: 950, seat: Otto, target: Pip, why: 7 is at or below 8,
  tells: [{seat: Otto, how: tugs his bow tie, shows: low}, {seat: Pip, how: checks a mirror}],
  note: 'Pip cleared his throat, which means a low card. Otto swapped anyway.'}
- {do: keep, t: 2400, seat: Pip, why: '7 beats the A handed over: reads_swaps 90%'}
- {do: keep, t: 3250, seat: Bruno, why: 10 is above 6}
- {do: keep, t: 4550, seat: Mabel, why: 6 is above 4}
- {do: keep, t: 5300, seat: Fizz, why: K is above 6}
- {do: keep, t: 6100, seat: Shark, why: 'by the solver, K loses 12% by cutting, <1% by keeping'}
- {do: reveal, t: 6400, cards: {Otto: AC, Pip: 7D, Bruno: 10C, Mabel: 6D, Fizz: KD, Shark: KC}, losers: [Otto]}
# Round 2. Otto deals. Lives: Shark 3, Otto 2, Pip 3, Bruno 3, Mabel 3, Fizz 3
- {do: deal, t: 11600, round: 2, dealer: Otto, cards: {Pip: 9C, Bruno: 5D, Mabel: 10D, Fizz: 4S, Shark: 10C, Otto: 7S},
  deck: AH, tells: [{seat: Mabel, how: pats her hair, shows: high}, {seat: Fizz, how: pats it kindly, shows: low}],
  moods: [{seat: Otto, mood: desperate}],
  said: [{seat: Otto, text: 'Mabel! What''ll you give me for a slightly used hat?'}]}
- {do: keep, t: 12850, seat: Pip, why: 9 is above 7}
- {do: swap, t: 13700, seat: Bruno, target: Mabel, why: 5 is at or below 6,
  tells: [{seat: Bruno, how: cracks his knuckles, shows: high}]}
- {do: keep, t: 15500, seat: Mabel, why: 5 is above 4}
- {do: keep, t: 16250, seat: Fizz, why: 'on a whim (whim_rate 20%), though 4 is at or below 6'}
- {do: keep, t: 17050, seat: Shark, why: 'by the solver, 10 loses 15% by swapping, <1% by keeping'}
- {do: cut, t: 17700, seat: Otto, why: '7 is at or below Q: its 8, and 3 for being desperate, and 1 for dealing',
  tells: [{seat: Otto, how: whistles, shows: low}]}
- {do: reveal, t: 18800, cards: {Pip: 9C, Bruno: 10D, Mabel: 5D, Fizz: 4S, Shark: 10C, Otto: AH}, losers: [Otto],
  said: [{seat: Fizz, text: 'One left, Otto. Put it in your sock.'}]}
# Round 3. Pip deals. Lives: Shark 3, Otto 1, Pip 3, Bruno 3, Mabel 3, Fizz 3
- {do: deal, t: 24000, round: 3, dealer: Pip, cards: {Bruno: 7H, Mabel: JD, Fizz: 4H, Shark: QS, Otto: 3S, Pip: 3C},
  deck: 4C,
  tells: [{seat: Bruno, how: glares at a lamp}, {seat: Mabel, how: hums a hymn, shows: high},
    {seat: Fizz, how: turns it upside down, shows: low}, {seat: Otto, how: whistles, shows: low}]}
- {do: keep, t: 25150, seat: Bruno, why: 7 is above 6}
- {do: keep, t: 26450, seat: Mabel, why: J is above 4}
- {do: swap, t: 27200, seat: Fizz, target: Shark, why: 4 is at or below 6,
  tells: [{seat: Fizz, how: blows a bubble, shows: high}]}
- {do: swap, t: 28500, seat: Shark, target: Otto, why: 'by the solver, 4 loses 43% by swapping, 83% by keeping',
  tells: [{seat: Otto, how: drums on the table, shows: high}],
  said: [{seat: Otto, text: That's my last life you're juggling! Marvelous!}],
  note: 'Otto has just been handed a 4, so his drumming is a bluff.'}
- {do: swap, t: 29650, seat: Otto, target: Pip,
  why: 'it overlooked that 4 beats the 3 handed over (reads_swaps 30%, -30% desperate); 4 is at or below J: its 8, and 3
      for being desperate', tells: [{seat: Otto, how: whistles, shows: low}]}
- {do: keep, t: 31100, seat: Pip, why: '4 beats the 3 handed over: reads_swaps 90%'}
- {do: reveal, t: 31400, cards: {Bruno: 7H, Mabel: JD, Fizz: QS, Shark: 3S, Otto: 3C, Pip: 4H}, losers: [Shark, Otto]}
- {do: out, t: 31400, seat: Otto}
# Round 4. Bruno deals. Lives: Shark 2, Pip 3, Bruno 3, Mabel 3, Fizz 3
- {do: deal, t: 36600, round: 4, dealer: Bruno, cards: {Mabel: 9S, Fizz: 10C, Shark: 4C, Pip: 5S, Bruno: QD}, deck: 6D,
  tells: [{seat: Fizz, how: shows it to her shoe, shows: high}, {seat: Bruno, how: almost smiles, shows: high}],
  moods: [{seat: Otto, mood: null}],
  said: [{seat: Mabel, text: 'Bruno, are you wearing the scarf I made you?'},
    {seat: Bruno, text: It itches. I wear it every day. Leave it.}]}
- {do: keep, t: 38200, seat: Mabel, why: 9 is above 4}
- {do: keep, t: 38950, seat: Fizz, why: 10 is above 6}
- {do: swap, t: 39750, seat: Shark, target: Pip, why: 'by the solver, 4 loses 42% by swapping, 72% by keeping'}
- {do: swap, t: 41200, seat: Pip, target: Bruno, why: 4 is at or below 7,
  tells: [{seat: Bruno, how: growls, shows: low}]}
- {do: cut, t: 42550, seat: Bruno, why: 4 is at or below 6}
- {do: reveal, t: 43650, cards: {Mabel: 9S, Fizz: 10C, Shark: 5S, Pip: QD, Bruno: 6D}, losers: [Shark],
  said: [{seat: Pip, text: 'A single life, Shark? How minimalist.'}]}
# Round 5. Mabel deals. Lives: Shark 1, Pip 3, Bruno 3, Mabel 3, Fizz 3
- {do: deal, t: 48850, round: 5, dealer: Mabel, cards: {Fizz: QH, Shark: 9D, Pip: AS, Bruno: JH, Mabel: 10D}, deck: 5C,
  tells: [{seat: Fizz, how: turns it upside down, shows: low}, {seat: Pip, how: dabs his brow, shows: low},
    {seat: Mabel, how: hums a hymn, shows: high}]}
- {do: keep, t: 49900, seat: Fizz, why: Q is above 6}
- {do: keep, t: 50700, seat: Shark, why: 'by the solver, 9 loses 44% by swapping, 6% by keeping'}
- {do: swap, t: 51650, seat: Pip, target: Bruno, why: A is at or below 7,
  tells: [{seat: Pip, how: buffs his nails, shows: high}, {seat: Bruno, how: almost smiles, shows: high}]}
- {do: swap, t: 53000, seat: Bruno, target: Mabel, why: A is at or below 6,
  tells: [{seat: Bruno, how: almost smiles, shows: high}, {seat: Mabel, how: peers over her glasses, shows: low}]}
- {do: cut, t: 54800, seat: Mabel, why: A is at or below 4}
- {do: reveal, t: 55900, cards: {Fizz: QH, Shark: 9D, Pip: JH, Bruno: 10D, Mabel: 5C}, losers: [Mabel],
  said: [{seat: Mabel, text: Worse things happen in the oven.}]}
# Round 6. Fizz deals. Lives: Shark 1, Pip 3, Bruno 3, Mabel 2, Fizz 3
- {do: deal, t: 61100, round: 6, dealer: Fizz, cards: {Shark: 8D, Pip: AD, Bruno: QC, Mabel: JD, Fizz: KS}, deck: 10D,
  tells: [{seat: Pip, how: smirks, shows: high}, {seat: Bruno, how: snaps his pencil, shows: low},
    {seat: Mabel, how: hums a hymn, shows: high}, {seat: Fizz, how: shows it to her shoe, shows: high}],
  moods: [{seat: Fizz, mood: giddy}]}
- {do: keep, t: 62200, seat: Shark, why: 'by the solver, 8 loses 37% by swapping, 9% by keeping'}
- {do: swap, t: 63150, seat: Pip, target: Bruno, why: A is at or below 7,
  tells: [{seat: Pip, how: smirks, shows: high}, {seat: Bruno, how: growls, shows: low}],
  said: [{seat: Pip, text: 'Another gift, Bruno. You are my favorite charity.'}]}
- {do: swap, t: 64500, seat: Bruno, target: Mabel, why: A is at or below 6,
  tells: [{seat: Bruno, how: folds his arms, shows: high}, {seat: Mabel, how: drops a stitch, shows: low}]}
- {do: swap, t: 66300, seat: Mabel, target: Fizz, blocked: true, why: A is at or below 4}
- {do: keep, t: 68050, seat: Fizz, why: K is above 6}
- {do: reveal, t: 68350, cards: {Shark: 8D, Pip: QC, Bruno: JD, Mabel: AD, Fizz: KS}, losers: [Mabel]}
# Round 7. Shark deals. Lives: Shark 1, Pip 3, Bruno 3, Mabel 1, Fizz 3
- {do: deal, t: 73550, round: 7, dealer: Shark, cards: {Pip: 8D, Bruno: 7H, Mabel: 6H, Fizz: 4D, Shark: 10S}, deck: 8S,
  tells: [{seat: Fizz, how: sings it a lullaby, shows: low}],
  moods: [{seat: Mabel, mood: nervous}, {seat: Fizz, mood: null}],
  said: [{seat: Mabel, text: 'Is it warm in here, Pip? I have shredded my napkin.'}]}
- {do: keep, t: 74800, seat: Pip, why: 8 is above 7}
- {do: keep, t: 75650, seat: Bruno, why: 7 is above 6}
- {do: swap, t: 76950, seat: Mabel, target: Fizz,
  why: '6 is at or below 6: its 4, and 3 for being nervous, less 1 on its last life',
  tells: [{seat: Mabel, how: drops a stitch, shows: low}]}
- {do: keep, t: 78200, seat: Fizz, why: '6 beats the 4 handed over: reads_swaps 50%'}
- {do: keep, t: 79000, seat: Shark, why: 'by the solver, 10 loses 18% by cutting, <1% by keeping'}
- {do: reveal, t: 79300, cards: {Pip: 8D, Bruno: 7H, Mabel: 4D, Fizz: 6H, Shark: 10S}, losers: [Mabel]}
- {do: out, t: 79300, seat: Mabel}
# Round 8. Pip deals. Lives: Shark 1, Pip 3, Bruno 3, Fizz 3
- {do: deal, t: 84500, round: 8, dealer: Pip, cards: {Bruno: JH, Fizz: QC, Shark: QH, Pip: 10S}, deck: 8C,
  tells: [{seat: Bruno, how: almost smiles, shows: high}, {seat: Fizz, how: pats it kindly, shows: low},
    {seat: Pip, how: buffs his nails, shows: high}], moods: [{seat: Mabel, mood: null}],
  said: [{seat: Shark, text: Fizz. You tied a balloon to my fin.}, {seat: Fizz, text: I knew it! Do the clicky noise!}]}
- {do: keep, t: 85650, seat: Bruno, why: J is above 6}
- {do: keep, t: 86400, seat: Fizz, why: Q is above 6}
- {do: keep, t: 87200, seat: Shark, why: 'by the solver, Q loses 66% by swapping, <1% by keeping'}
- {do: keep, t: 88150, seat: Pip, why: 10 is above 7}
- {do: reveal, t: 88450, cards: {Bruno: JH, Fizz: QC, Shark: QH, Pip: 10S}, losers: [Pip]}
# Round 9. Bruno deals. Lives: Shark 1, Pip 2, Bruno 3, Fizz 3
- {do: deal, t: 93650, round: 9, dealer: Bruno, cards: {Fizz: 9D, Shark: 10H, Pip: AD, Bruno: 2C}, deck: AS,
  tells: [{seat: Bruno, how: turns a bit red, shows: low}]}
- {do: keep, t: 94700, seat: Fizz, why: 9 is above 6}
- {do: keep, t: 95500, seat: Shark, why: 'by the solver, 10 loses 56% by swapping, 7% by keeping'}
- {do: swap, t: 96450, seat: Pip, target: Bruno, why: A is at or below 7,
  tells: [{seat: Pip, how: dabs his brow, shows: low}],
  said: [{seat: Bruno, text: 4 times. I'm going over your name in pen.}]}
- {do: cut, t: 97800, seat: Bruno, why: A is at or below 6,
  tells: [{seat: Bruno, how: cracks his knuckles, shows: high}]}
- {do: reveal, t: 98900, cards: {Fizz: 9D, Shark: 10H, Pip: 2C, Bruno: AS}, losers: [Bruno]}
# Round 10. Fizz deals. Lives: Shark 1, Pip 2, Bruno 2, Fizz 3
- {do: deal, t: 104100, round: 10, dealer: Fizz, cards: {Shark: 9C, Pip: 3S, Bruno: 7C, Fizz: 4S}, deck: 5D,
  tells: [{seat: Pip, how: dabs his brow, shows: low}, {seat: Bruno, how: checks his list},
    {seat: Fizz, how: turns it upside down, shows: low}], moods: [{seat: Fizz, mood: giddy}],
  said: [{seat: Fizz, text: 'Hold my ankle, Bruno! I may float off.'}]}
- {do: keep, t: 105200, seat: Shark, why: 'by the solver, 9 loses 46% by swapping, 11% by keeping'}
- {do: swap, t: 106150, seat: Pip, target: Bruno, why: 3 is at or below 7,
  tells: [{seat: Bruno, how: turns a bit red, shows: low}]}
- {do: swap, t: 107500, seat: Bruno, target: Fizz, why: 3 is at or below 6,
  tells: [{seat: Bruno, how: growls, shows: low}, {seat: Fizz, how: pats it kindly, shows: low}]}
- {do: cut, t: 108750, seat: Fizz, why: 3 is at or below 6}
- {do: reveal, t: 109850, cards: {Shark: 9C, Pip: 7C, Bruno: 4S, Fizz: 5D}, losers: [Bruno]}
# Round 11. Shark deals. Lives: Shark 1, Pip 2, Bruno 1, Fizz 3
- {do: deal, t: 115050, round: 11, dealer: Shark, cards: {Pip: 6C, Bruno: 6D, Fizz: QC, Shark: 4D}, deck: 9D,
  tells: [{seat: Pip, how: checks a mirror}, {seat: Fizz, how: blows a bubble, shows: high}],
  moods: [{seat: Bruno, mood: furious}, {seat: Fizz, mood: null}],
  said: [{seat: Bruno, text: Counted to ten. Got angrier at every number.}]}
- {do: swap, t: 116300, seat: Pip, target: Bruno, why: 6 is at or below 7,
  tells: [{seat: Bruno, how: picks off cat hair}]}
- {do: swap, t: 117300, seat: Bruno, target: Fizz,
  why: '6 is at or below Q: its 6, and 2 for being furious, and 4 for a grudge',
  tells: [{seat: Bruno, how: cracks his knuckles, shows: high}]}
- {do: swap, t: 118550, seat: Fizz, target: Shark, why: 6 is at or below 6,
  tells: [{seat: Fizz, how: sings it a lullaby, shows: low}]}
- {do: keep, t: 119850, seat: Shark, why: 'by the solver, 6 loses 31% by cutting, <1% by keeping'}
- {do: reveal, t: 120150, cards: {Pip: 6D, Bruno: QC, Fizz: 4D, Shark: 6C}, losers: [Fizz]}
# Round 12. Pip deals. Lives: Shark 1, Pip 2, Bruno 1, Fizz 2
- {do: deal, t: 125350, round: 12, dealer: Pip, cards: {Bruno: JC, Fizz: QS, Shark: KH, Pip: 7D}, deck: 7C,
  tells: [{seat: Bruno, how: cracks his knuckles, shows: high}, {seat: Fizz, how: giggles, shows: high}]}
- {do: swap, t: 126150, seat: Bruno, target: Fizz,
  why: 'J is at or below Q: its 6, and 2 for being furious, and 4 for a grudge',
  tells: [{seat: Bruno, how: cracks his knuckles, shows: high}]}
- {do: keep, t: 127400, seat: Fizz, why: J is above 6}
- {do: keep, t: 128200, seat: Shark, why: 'by the solver, K loses 14% by swapping, <1% by keeping'}
- {do: cut, t: 129150, seat: Pip, why: 7 is at or below 7}
- {do: reveal, t: 130250, cards: {Bruno: QS, Fizz: JC, Shark: KH, Pip: 7C}, losers: [Pip]}
# Round 13. Bruno deals. Lives: Shark 1, Pip 1, Bruno 1, Fizz 2
- {do: deal, t: 135450, round: 13, dealer: Bruno, cards: {Fizz: KC, Shark: 9C, Pip: JS, Bruno: QH}, deck: 6C,
  tells: [{seat: Fizz, how: shows it to her shoe, shows: high}, {seat: Pip, how: admires his hat, shows: high},
    {seat: Bruno, how: folds his arms, shows: high}], moods: [{seat: Pip, mood: rattled}, {seat: Bruno, mood: null}],
  said: [{seat: Pip, text: Somebody fan me. I can scarcely follow the play.}]}
- {do: keep, t: 136500, seat: Fizz, why: K is above 6}
- {do: keep, t: 137300, seat: Shark, why: 'by the solver, 9 loses 56% by swapping, 16% by keeping'}
- {do: keep, t: 138650, seat: Pip, why: 'J is above 4: its 7, less 3 on its last life'}
- {do: keep, t: 139500, seat: Bruno, why: Q is above 6}
- {do: reveal, t: 139800, cards: {Fizz: KC, Shark: 9C, Pip: JS, Bruno: QH}, losers: [Shark]}
- {do: out, t: 139800, seat: Shark}
# Round 14. Fizz deals. Lives: Pip 1, Bruno 1, Fizz 2
- {do: deal, t: 145000, round: 14, dealer: Fizz, cards: {Pip: QS, Bruno: 6C, Fizz: 7H}, deck: AD,
  tells: [{seat: Pip, how: buffs his nails, shows: high}],
  moods: [{seat: Bruno, mood: furious}, {seat: Fizz, mood: giddy}]}
- {do: keep, t: 146650, seat: Pip, why: 'Q is above 4: its 7, less 3 on its last life'}
- {do: swap, t: 147150, seat: Bruno, target: Fizz,
  why: '6 is at or below Q: its 6, and 2 for being furious, and 4 for a grudge'}
- {do: cut, t: 148400, seat: Fizz, why: 6 is at or below 6, tells: [{seat: Fizz, how: pats it kindly, shows: low}]}
- {do: reveal, t: 149500, cards: {Pip: QS, Bruno: 7H, Fizz: AD}, losers: [Fizz],
  said: [{seat: Fizz, text: 'Just one life left? I''ll call it Susan.'}]}
# Round 15. Pip deals. Lives: Pip 1, Bruno 1, Fizz 1
- {do: deal, t: 154700, round: 15, dealer: Pip, cards: {Bruno: 8D, Fizz: 9D, Pip: 5S}, deck: 9C,
  moods: [{seat: Fizz, mood: null}]}
- {do: swap, t: 155500, seat: Bruno, target: Fizz,
  why: '8 is at or below Q: its 6, and 2 for being furious, and 4 for a grudge'}
- {do: swap, t: 156750, seat: Fizz, target: Pip, why: 'on a whim (whim_rate 20%), though 8 is above 6',
  tells: [{seat: Pip, how: waves to his fans}], said: [{seat: Pip, text: You would not dare. Oh. You have.}]}
- {do: keep, t: 158600, seat: Pip, why: '8 is above 4: its 7, less 3 on its last life'}
- {do: reveal, t: 158900, cards: {Bruno: 9D, Fizz: 5S, Pip: 8D}, losers: [Fizz]}
- {do: out, t: 158900, seat: Fizz}
# Round 16. Bruno deals. Lives: Pip 1, Bruno 1
- {do: deal, t: 164100, round: 16, dealer: Bruno, cards: {Pip: KH, Bruno: KD}, deck: 8C,
  tells: [{seat: Pip, how: smirks, shows: high}, {seat: Bruno, how: cracks his knuckles, shows: high}],
  moods: [{seat: Bruno, mood: null}]}
- {do: keep, t: 165750, seat: Pip, why: 'K is above 4: its 7, less 3 on its last life'}
- {do: keep, t: 166600, seat: Bruno, why: K is above 6}
- {do: reveal, t: 166900, cards: {Pip: KH, Bruno: KD}, losers: [], wipeout: true}
# Round 17. Pip deals. Lives: Pip 1, Bruno 1
- {do: deal, t: 172100, round: 17, dealer: Pip, cards: {Bruno: 3S, Pip: 2S}, deck: 2H,
  tells: [{seat: Bruno, how: turns a bit red, shows: low}, {seat: Pip, how: looks offended, shows: low}]}
- {do: swap, t: 173250, seat: Bruno, target: Pip, why: 3 is at or below 6,
  tells: [{seat: Bruno, how: turns a bit red, shows: low}, {seat: Pip, how: clears his throat, shows: low}]}
- {do: cut, t: 175100, seat: Pip,
  why: 'it overlooked that 3 beats the 2 handed over (reads_swaps 90%, -90% rattled); 3 is at or below 4: its 7, less 3
      on its last life', tells: [{seat: Pip, how: dabs his brow, shows: low}]}
- {do: reveal, t: 176200, cards: {Bruno: 2S, Pip: 2H}, losers: [], wipeout: true}
# Round 18. Bruno deals. Lives: Pip 1, Bruno 1
- {do: deal, t: 181400, round: 18, dealer: Bruno, cards: {Pip: 3H, Bruno: 7S}, deck: QC,
  tells: [{seat: Pip, how: looks offended, shows: low}]}
- {do: swap, t: 183050, seat: Pip, target: Bruno, why: '3 is at or below 4: its 7, less 3 on its last life',
  tells: [{seat: Bruno, how: turns a bit red, shows: low}]}
- {do: cut, t: 184400, seat: Bruno, why: 3 is at or below 6,
  tells: [{seat: Bruno, how: cracks his knuckles, shows: high}]}
- {do: reveal, t: 185500, cards: {Pip: 7S, Bruno: QC}, losers: [Pip]}
- {do: out, t: 185500, seat: Pip}
- {do: end, t: 185500, winners: [Bruno], reason: last_alive,
  said: [{seat: Bruno, text: All debts settled.}, {seat: Pip, text: 'The sun was in my eyes. Indoors, yes.'}]}
