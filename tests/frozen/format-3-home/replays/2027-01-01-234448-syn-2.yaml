format: 3
game: syn
title: Screw Your Neighbor
family: syn
started: '2027-01-01T23:44:48Z'
seed: 738175410
rung: mabel-swaps
rules: {lives: 3, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
seats:
- {name: Sam, id: pa85dba1a247e}
- {name: Mabel, bot: mabel, level: easy,
  settings: {style: cautious,
    syn: {strategy: threshold, swap_at_or_below: 4, last_life_shift: -1, reads_swaps: 1, fallibility: 1,
      tell_rate: 0.95, think_ms: 1000}, level: {gap_ms: 1200, reaction: 1.4, slips: 1.5, mistake_rate: 0.35},
    face: {calm: (^_^), glad: (^v^), sore: (u_u), shocked: (o.o), portrait: [(@), ',@@@@@,', '@{}@', /ooooo\],
      picture: mabel},
    moods: [{name: nervous, when: lives is 1 or trailing and cards < 14, set: {tell_rate: 1, reads_swaps: 0},
      add: {swap_at_or_below: 3, whim_rate: 0.35}, face: sore}]}}
events:
# Round 1. Sam deals. Lives: Sam 3, Mabel 3
- {do: deal, t: 0, round: 1, dealer: Sam, cards: {Mabel: 2S, Sam: 2H}, deck: 3S,
  tells: [{seat: Mabel, how: says "oh dear", shows: low}]}
- {do: swap, t: 1600, seat: Mabel, target: Sam, why: 2 is at or below 4,
  tells: [{seat: Mabel, how: says "oh dear", shows: low}]}
- {do: keep, t: 3100, seat: Sam, at: '2027-01-01T23:44:48Z'}
- {do: reveal, t: 3400, cards: {Mabel: 2H, Sam: 2S}, losers: [Mabel, Sam]}
# Round 2. Mabel deals. Lives: Sam 2, Mabel 2
- {do: deal, t: 8600, round: 2, dealer: Mabel, cards: {Sam: 10S, Mabel: 9H}, deck: 3D,
  tells: [{seat: Mabel, how: winds her wool}]}
- {do: keep, t: 10100, seat: Sam}
- {do: keep, t: 11400, seat: Mabel, why: 9 is above 4}
- {do: reveal, t: 11700, cards: {Sam: 10S, Mabel: 9H}, losers: [Mabel]}
# Round 3. Sam deals. Lives: Sam 2, Mabel 1
- {do: deal, t: 16900, round: 3, dealer: Sam, cards: {Mabel: 4S, Sam: 3H}, deck: QH,
  tells: [{seat: Mabel, how: drops a stitch, shows: low}], moods: [{seat: Mabel, mood: nervous}]}
- {do: swap, t: 18500, seat: Mabel, target: Sam,
  why: '4 is at or below 6: its 4, and 3 for being nervous, less 1 on its last life',
  tells: [{seat: Mabel, how: says "oh dear", shows: low}]}
- {do: keep, t: 20000, seat: Sam}
- {do: reveal, t: 20300, cards: {Mabel: 3H, Sam: 4S}, losers: [Mabel]}
- {do: out, t: 20300, seat: Mabel}
- {do: end, t: 20300, winners: [Sam], reason: last_alive}
