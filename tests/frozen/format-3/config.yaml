screwball: 1
moods:
  flustered:
    when: lives is 1 or cards < 8
    add: {swap_at_or_below: 3, reaction_ms: -60}
    set: {tell_rate: 100%}
    face: sore
bots:
  granny:
    extends: mabel
    name: Granny
    face: {picture: vera, colors: {h: white}}
    moods:
      - flustered
      - {name: smug, when: leading, set: {swap_at_or_below: 0}}
    talk:
      kept: [{say: "Oh, {name}'s nerves.", when: mood is flustered or trailing}]
