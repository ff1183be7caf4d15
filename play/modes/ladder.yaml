# The ladder of rivals, easiest first. A replay names its match by `key`, so never change a key.
# `rules` are as `--set` takes them. Screw Your Neighbor can also be passed by playing accurately.
- key: doze
  title: Wake Doze
  game: ers
  rules: [time_limit=180, slaps=double]
  bots: [doze@easy]
  habit: Doze naps through many patterns, and gets drowsy when he leads. Only doubles count.
  tip: Slap every double, even if you feel late. Often he has not moved at all.
- key: mabel-swaps
  title: Tea with Mabel
  game: syn
  bots: [mabel@easy]
  habit: Mabel swaps only a 4 or lower, until her last life makes her nervous and rash.
  tip: Until then, a card from her is low. Cut, unless she took a lower one.
- key: fizz-jacks
  title: Fizz sees a Jack
  game: slapjack
  rules: [time_limit=120]
  bots: [fizz@100]
  habit: Fizz is lightning one moment and dreaming the next, and slaps at nothing when giddy.
  tip: Let the lightning go. Stay steady, and collect all the Jacks that she dreams through.
- key: mabel-slaps
  title: Mabel's sandwiches
  game: ers
  rules: [time_limit=180]
  bots: [mabel@700]
  habit: "Mabel is rarely wrong until she is nervous. Sandwiches count now: 7, any card, 7."
  tip: Keep the last two ranks in your head. Get her under 14 cards, and her nerves go.
- key: otto-swaps
  title: Otto's all in
  game: syn
  bots: [otto@easy, doze@easy]
  habit: Otto swaps even an 8, or a Jack when desperate. Doze hardly swaps until his last life.
  tip: A card from Otto is often decent. Keep it whenever it beats the one that he took.
- key: otto-slaps
  title: Otto shuts his eyes
  game: ers
  rules: [time_limit=180]
  bots: [otto@950]
  habit: Otto slaps big piles blind, and small ones too when desperate. Each miss burns a card.
  tip: Do not flinch when he slaps. His burned cards make the next real pattern worth more.
- key: pip-slaps
  title: Pip's blind spot
  game: ers
  rules: [time_limit=240]
  bots: [pip@1150]
  habit: Pip is quick on doubles and very slow on sandwiches. He dawdles when he is smug.
  tip: Watch for sandwiches first. Win three races in a row, and he is rattled and misses more.
- key: bruno-swaps
  title: Bruno's grudge
  game: syn
  bots: [bruno@normal, dash@normal, fizz@normal]
  habit: Bruno is furious with whoever cost him a life. Dash and Fizz often act on a whim.
  tip: Their swaps say little about their cards. Trust what you know, and swap a 6 or lower.
- key: dash-slaps
  title: Dash gets married
  game: ers
  rules: [time_limit=300, "slaps=[double, sandwich, marriage]"]
  bots: [dash@1200]
  habit: Dash starts fast, jumps at near misses and tires. A Queen beside a King now counts too.
  tip: Stay close and let him burn cards. After four minutes he is bored, and the end is yours.
- key: bruno-jacks
  title: Bruno sees red
  game: slapjack
  rules: [time_limit=180]
  bots: [bruno@1450]
  habit: Each race that Bruno loses makes him quicker, and likelier to slap a 10 or a Queen.
  tip: Win two in a row to make him furious, then keep calm while he pays for his false slaps.
- key: vera-swaps
  title: Vera does the sums
  game: syn
  bots: [vera@hard, pip@hard, otto@hard]
  habit: Vera swaps more when she acts late. When she or Pip is rattled, their tells are true.
  tip: Do as she does. When all before you have kept, their cards are good, so swap a 7 too.
- key: vera-slaps
  title: Vera counts cards
  game: ers
  rules: [time_limit=300, "slaps=[double, sandwich, top_bottom]"]
  bots: [vera@1700]
  habit: Vera is slow, but remembers won piles. Matching the pile's first card now counts too.
  tip: She knows no card until it has been round once. Win three races early, and rattle her.
- key: full-house
  title: A full house
  game: ers-full
  rules: [time_limit=300]
  bots: [pip@1000, fizz@1000]
  habit: Seven patterns count, and Pip and Fizz both play. Everyone rates far lower in this game.
  tip: Pip is slowest on tens and sandwiches. After a 3, think "7" before the next card lands.
- key: shark-swaps
  title: Shark circles
  game: syn
  bots: [shark@brutal]
  habit: Shark plays the solved game, and makes no mistakes.
  tip: There is nothing to exploit, so make no mistakes yourself. `screwball solve` has the chart.
- key: shark-slaps
  title: Shark bites
  game: ers
  bots: [shark@2100]
  habit: Shark is fast and careful, and remembers some of each pile. This is to the last card.
  tip: Know which ranks would make a pattern before each card lands, and slap back in if you must.
