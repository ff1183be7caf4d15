game: syn
rules: {lives: 1}
seats: [Ann, Bo, Cy]
events:
- {do: deal, cards: {Ann: 9, Bo: 3, Cy: K}, deck: Q}
- {do: swap, seat: Bo}
- {do: keep, seat: Cy}
- {do: cut, seat: Ann}
- {do: deal, cards: {Ann: J, Cy: 4}}
- {do: keep, seat: Ann}
- {do: keep, seat: Cy}
