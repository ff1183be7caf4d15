format: 3
game: syn
title: Screw Your Neighbor
family: syn
started: '2027-01-01T23:44:48Z'
seed: 255834088383101378487795323284692087729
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
