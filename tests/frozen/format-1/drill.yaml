format: 1
drill: slaps
player: Ann
finished: '2026-12-25T04:14:42Z'
right: 3
wrong: 1
reactions:
  double: [480, 520]
  sandwich: [700]
missed: {sandwich: 2}
