screwball: 1
player: Ann
replay_dir: games
pace: fast
talk_rate: 10%
look: {theme: wine, four_color: true, reduced_motion: true, ascii: false, last_three: false}
keys: {flip: a, slap: [space, f2]}
rules:
  syn: {lives: 2, ties: safe}
  ers: {chances: {K: 1, J: 3}, penalty: pay}
presets:
  kitchen: {extends: ers-full, title: Kitchen table, aliases: [home], time_limit: 240}
levels:
  easy: {gap_ms: 1500}
tournament: {points: [5, 3, 1], taking_part: 0, time_limit: 60}
bots:
  mine:
    extends: textbook
    syn: {swap_at_or_below: 7}
    ers: {reaction_ms: 520, miss_rate: 0.1, false_slap_rate: 0.02}
    talk: {won: [Good game.]}
