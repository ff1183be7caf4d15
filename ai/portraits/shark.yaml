colors:
  h: 5d7f9e
  s: 7fa3c2
  c: 3d5873
  a: e9f1f7
  k: 26222e
  w: white
  m: a8323e
  t: 9fe3ff
pixels:
  calm:
  - ......h.....
  - .....hh.....
  - ....hhh.....
  - ...ssssss...
  - ..ssssssss..
  - .sswksskwss.
  - .ssssssssss.
  - .sakwkkwkas.
  - .saaaaaaaas.
  - hsaaaaaaaash
  - hh.saaaas.hh
  - h..scaacs..h
  glad:
    6:  .sskksskkss.
    9:  .saakwwkaas.
  sore:
    5:  ..ssHssHss..
    6:  .ssSksskSss.
    7:  .sstsssstss.
    8:  .saawkkwaas.
    9:  .sakaaaakas.
  shocked:
    5:  ..swwsswws..
    8:  .saawkkwaas.
    9:  .saakkkkaas.
  blink:
    6:  .ssSSssSSss.
fine_pixels:
  calm:
  - ...........h........
  - ..........hh........
  - .........hhh........
  - ........hhhhH.......
  - ......ssssssss......
  - ....ssssssssssss....
  - ...sssHHssssHHsss...
  - ..sssssHHHHHHsssss..
  - ..sssswkwsswkwssss..
  - .ssssswkwsswkwsssss.
  - .sSssssssssssssssSs.
  - .sSsssssSssSsssssSs.
  - .sssaaaaaaaaaaaasss.
  - .ssaaakwkwwkwkaaass.
  - .ssaaaakkkkkkaaaass.
  - hhssaaaaaaaaaaaasshh
  - hhhssaaaaaaaaaasshhh
  - hh..sscaaaaaacss..hh
  - h...ssccawwaccss...h
  - ....sscccwwcccss....
  glad:
    7:  ...sssHHHssHHHsss...
    8:  ..ssssssssssssssss..
    9:  ..ssssskssssksssss..
    10: .ssssskskssksksssss.
    13: .sssaakaaaaaakaasss.
    15: .ssaaawkwkkwkwaaass.
  sore:
    7:  ...sssssHssHsssss...
    8:  ..ssssHHssssHHssss..
    9:  ..ssssSSSssSSSssss..
    11: .sSssstsssssstsssSs.
    12: .sSssstsSssSstsssSs.
    14: .ssaaaakwkkwkaaaass.
    15: .ssaaakkaaaakkaaass.
  shocked:
    7:  ...sssHHHssHHHsss...
    8:  ..sssswwwsswwwssss..
    10: .ssssswwwsswwwsssss.
    13: .sssaaaawkkwaaaasss.
    14: .ssaaaakkkkkkaaaass.
    15: .ssaaaawkwwkwaaaass.
  blink:
    9:  ..ssssssssssssssss..
    10: .ssssskkksskkksssss.
