screwball: 1
player: Sam
bots:
  rex: {extends: statue, name: Rex}
