game: ers
seats: [Ann, Bo]
events:
- {do: flip, seat: Ann, card: 7}
- {do: flip, seat: Bo, card: 7}
- {do: slap, seat: Bo}
- {do: slap, seat: Ann, note: So close.}
- {do: flip, seat: Bo, card: 2}
- {do: flip, seat: Ann, card: J}
- {do: flip, seat: Bo, card: 9}
