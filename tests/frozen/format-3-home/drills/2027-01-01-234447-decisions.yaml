{format: 1, drill: decisions, player: Bo, player_id: p15592b1e3780, finished: '2027-01-01T23:44:47Z',
  right: 8, wrong: 2}
