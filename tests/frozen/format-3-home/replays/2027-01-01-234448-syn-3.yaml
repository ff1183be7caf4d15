format: 3
game: syn
title: Screw Your Neighbor
family: syn
started: '2027-01-01T23:44:48Z'
mode: tournament
seed: 70100
rules: {lives: 1, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
seats:
- {name: Bo, id: p15592b1e3780}
- {name: Rex, bot: rex,
  settings: {style: motionless, syn: {strategy: threshold, think_ms: 550},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: '[-_-]', glad: '[-_-]', sore: '[-_-]', shocked: '[-_-]', portrait: ['_____', '{}', '|___|', /_____\],
      picture: statue}}, id: rex#770df9a3}
- {name: Textbook, bot: textbook,
  settings: {style: by the book, syn: {strategy: threshold, swap_at_or_below: 6, think_ms: 550},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: (._.), glad: (^.^), sore: (;_;), shocked: (o_o), portrait: ['_______', '''--___--''', '{}', '/[_|_]\'],
      picture: textbook}}}
- {name: Statue, bot: statue,
  settings: {style: motionless, syn: {strategy: threshold, think_ms: 550},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: '[-_-]', glad: '[-_-]', sore: '[-_-]', shocked: '[-_-]', portrait: ['_____', '{}', '|___|', /_____\],
      picture: statue}}}
events:
# Round 1. Bo deals. Lives: Bo 1, Rex 1, Textbook 1, Statue 1
- {do: deal, t: 0, round: 1, dealer: Bo, cards: {Rex: 8C, Textbook: JC, Statue: AS, Bo: 3H}, deck: 6C}
- {do: keep, t: 1150, seat: Rex, why: never swaps}
- {do: keep, t: 2000, seat: Textbook, why: J is above 6}
- {do: keep, t: 2850, seat: Statue, why: never swaps}
- {do: keep, t: 4350, seat: Bo}
- {do: reveal, t: 4650, cards: {Rex: 8C, Textbook: JC, Statue: AS, Bo: 3H}, losers: [Statue]}
- {do: out, t: 4650, seat: Statue}
# Round 2. Rex deals. Lives: Bo 1, Rex 1, Textbook 1
- {do: deal, t: 9850, round: 2, dealer: Rex, cards: {Textbook: 9C, Bo: JC, Rex: 5H}, deck: 5S}
- {do: keep, t: 11000, seat: Textbook, why: 9 is above 6}
- {do: keep, t: 12500, seat: Bo}
- {do: keep, t: 13350, seat: Rex, why: never swaps}
- {do: reveal, t: 13650, cards: {Textbook: 9C, Bo: JC, Rex: 5H}, losers: [Rex]}
- {do: out, t: 13650, seat: Rex}
# Round 3. Textbook deals. Lives: Bo 1, Textbook 1
- {do: deal, t: 18850, round: 3, dealer: Textbook, cards: {Bo: 6D, Textbook: 3D}, deck: QC}
- {do: keep, t: 20350, seat: Bo}
- {do: cut, t: 21200, seat: Textbook, why: 3 is at or below 6}
- {do: reveal, t: 22300, cards: {Bo: 6D, Textbook: QC}, losers: [Bo]}
- {do: out, t: 22300, seat: Bo}
- {do: end, t: 22300, winners: [Textbook], reason: last_alive}
