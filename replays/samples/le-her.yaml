format: 3
game: syn
title: Screw Your Neighbor
family: syn
started: '2026-12-25T12:00:00Z'
seed: 1713
rules: {lives: 3, deck_king: refuse, ties: first, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
seats:
- {name: Shark, bot: shark,
  settings: {style: relentless, syn: {strategy: solver, swap_at_or_below: 6, fallibility: 1, think_ms: 500},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: <vVv>, glad: <VVV>, sore: <^^^>, shocked: <vOv>, portrait: [/|, ~~/ |~~, / o o \, '{}'],
      picture: shark}}}
- {name: Vera, bot: vera,
  settings: {style: calculating,
    syn: {strategy: threshold, swap_at_or_below: 5, seat_shift: 0.7, table_shift: 1, reads_swaps: 1, fallibility: 0.6,
      tell_rate: 0.3, reads_tells: 0.5, think_ms: 850}, level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (o-o), glad: (^-^), sore: (=-=), shocked: (O-O), portrait: [.---., /|||||\, '|{}|', / %% \],
      picture: vera},
    moods: [{name: rattled, when: lives is 1 or game is syn and trailing or races_lost >= 3,
      set: {reads_swaps: 0, tell_rate: 1, bluff_rate: 0}, add: {think_ms: 400}, face: shocked}]}}
events:
# Round 1. Shark deals. Lives: Shark 3, Vera 3
- {do: deal, t: 0, round: 1, dealer: Shark, cards: {Vera: JS, Shark: KC}, deck: AS,
  said: [{seat: Vera, text: A new subject. State your name and dominant hand.}]}
- {do: keep, t: 1450, seat: Vera, why: 'J is above 7: its 5, and 2 at a table of 2'}
- {do: keep, t: 2250, seat: Shark, why: 'by the solver, K loses the game 58% by cutting, 31% by keeping'}
- {do: reveal, t: 2550, cards: {Vera: JS, Shark: KC}, losers: [Vera]}
# Round 2. Vera deals. Lives: Shark 3, Vera 2
- {do: deal, t: 7750, round: 2, dealer: Vera, cards: {Shark: 4C, Vera: 7S}, deck: 3D,
  tells: [{seat: Vera, how: studies your face}], moods: [{seat: Vera, mood: rattled}]}
- {do: swap, t: 8850, seat: Shark, target: Vera, why: 'by the solver, 4 loses the game 35% by swapping, 45% by keeping',
  tells: [{seat: Vera, how: erases a number, shows: low}],
  said: [{seat: Vera, text: 'Wait. Was that higher or lower? I did not write it down.'}]}
- {do: cut, t: 10900, seat: Vera, why: '4 is at or below 8: its 5, and 0.7 for its seat, and 2 at a table of 2',
  tells: [{seat: Vera, how: wipes her glasses, shows: low}]}
- {do: reveal, t: 12000, cards: {Shark: 7S, Vera: 3D}, losers: [Vera]}
# Round 3. Shark deals. Lives: Shark 3, Vera 1
- {do: deal, t: 17200, round: 3, dealer: Shark, cards: {Vera: 8D, Shark: 3C}, deck: 3S}
- {do: keep, t: 19050, seat: Vera, why: '8 is above 7: its 5, and 2 at a table of 2'}
- {do: cut, t: 19850, seat: Shark, why: 'by the solver, 3 loses the game 20% by cutting, 25% by keeping',
  said: [{seat: Shark, text: Something from the deep.}]}
- {do: reveal, t: 20950, cards: {Vera: 8D, Shark: 3S}, losers: [Shark]}
# Round 4. Vera deals. Lives: Shark 2, Vera 1
- {do: deal, t: 26150, round: 4, dealer: Vera, cards: {Shark: QC, Vera: AD}, deck: QH,
  tells: [{seat: Vera, how: erases a number, shows: low}]}
- {do: keep, t: 27250, seat: Shark, why: 'by the solver, Q loses the game 51% by swapping, 9% by keeping',
  said: [{seat: Shark, text: I drift.}]}
- {do: cut, t: 28800, seat: Vera, why: 'A is at or below 8: its 5, and 0.7 for its seat, and 2 at a table of 2',
  tells: [{seat: Vera, how: underlines something, shows: high}]}
- {do: reveal, t: 29900, cards: {Shark: QC, Vera: QH}, losers: [Shark]}
# Round 5. Shark deals. Lives: Shark 1, Vera 1
- {do: deal, t: 35100, round: 5, dealer: Shark, cards: {Vera: KC, Shark: 4C}, deck: 7D,
  tells: [{seat: Vera, how: underlines something, shows: high}]}
- {do: keep, t: 36950, seat: Vera, why: 'K is above 7: its 5, and 2 at a table of 2'}
- {do: cut, t: 37750, seat: Shark, why: 'by the solver, 4 loses the game 79% by cutting, >99% by keeping'}
- {do: reveal, t: 38850, cards: {Vera: KC, Shark: 7D}, losers: [Shark]}
- {do: out, t: 38850, seat: Shark}
- {do: end, t: 38850, winners: [Vera], reason: last_alive,
  said: [{seat: Vera, text: 'Regression to the mean, and then past it.'}, {seat: Shark, text: 'Well swum, Vera.'}]}
