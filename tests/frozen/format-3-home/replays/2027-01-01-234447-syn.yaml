format: 3
game: syn
title: Screw Your Neighbor
family: syn
started: '2027-01-01T23:44:47Z'
seed: 114246050873361719431554368560007301439
fixed: [deal]
guests: [1]
rules: {lives: 1, deck_king: keep, ties: all, wipeout: replay, kings_shown: on_block, ace: low, block: stops,
  bus: false, tells: true}
seats:
- {name: Ann}
- {name: Rex, bot: rex,
  settings: {style: motionless, syn: {strategy: threshold, think_ms: 550},
    level: {gap_ms: 900, reaction: 1, slips: 1, mistake_rate: 0},
    face: {calm: '[-_-]', glad: '[-_-]', sore: '[-_-]', shocked: '[-_-]', portrait: ['_____', '{}', '|___|', /_____\],
      picture: statue}}, id: rex#770df9a3}
events:
# Round 1. Ann deals. Lives: Ann 1, Rex 1
- {do: deal, t: 0, round: 1, dealer: Ann, cards: {Rex: 2C, Ann: KH}, deck: 9S}
- {do: keep, t: 1150, seat: Rex, why: never swaps}
- {do: cut, t: 1650, seat: Ann}
- {do: reveal, t: 2750, cards: {Rex: 2C, Ann: 9S}, losers: [Rex]}
- {do: out, t: 2750, seat: Rex}
- {do: end, t: 2750, winners: [Ann], reason: last_alive}
