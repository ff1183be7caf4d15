colors:
  h: blue
  s: eab490
  c: 8f86d8
  a: bcd4f5
  k: 26222e
  w: white
  m: a8323e
  t: 9fe3ff
  b: 7d7d92
pixels:
  calm:
  - ....hhhhh...
  - ...hhhhhhhh.
  - ..hhhhhh..hh
  - ..aaaaaaaa.h
  - ..ssssssss.a
  - ..sSksskSsaa
  - ..ssssssss..
  - ..ssssmsss..
  - ...ssssss...
  - .cccaaaaccc.
  - cacaccccacac
  - cacaccccacac
  glad:
    6:  ..skksskksaa
    8:  ..smwwwwms..
    9:  ...smmmms...
  sore:
    5:  ..ssbssbss.a
    7:  ..stssssts..
    8:  ..sssmmsss..
    9:  ...smssms...
  shocked:
    5:  ..swwsswws.a
    6:  ..swksskwsaa
    8:  ..ssskksss..
    9:  ...sskkss...
  blink:
    6:  ..sSSssSSsaa
fine_pixels:
  calm:
  - ww......hhhhh.......
  - .w....hhhhhhhhh.....
  - w....hhhhhhhHhhhh...
  - ww..hhhhhhhhhHhhhh..
  - ....hhhhhhhhhh..hhh.
  - ...aaaaaaaaaaaaaa.hh
  - ....bssssssssssb..hh
  - ....ssssssssssss..h.
  - ...SssSSSssSSSssS.aa
  - ...SsswkwsswkwssSaaa
  - ....ssssssssssss..aa
  - ....sssssSSsssss....
  - ....ssssssssssss....
  - .....sssmmmmsss.....
  - ......ssssssss......
  - .......SSSSSS.......
  - ...ccccaaaaaacccc...
  - .ccacccacaacacccacc.
  - cccaccaccwwccaccaccc
  - cccaccaccccccaccaccc
  glad:
    7:  ....bsbbbssbbbsb..hh
    9:  ...SssskssssksssS.aa
    10: ...SssksksskskssSaaa
    14: .....ssmwwwwmss.....
    15: ......ssmmmmss......
  sore:
    7:  ....bsssbssbsssb..hh
    8:  ....ssbbssssbbss..h.
    11: ....sstsssssstss..aa
    12: ....sstssSSsstss....
    15: ......smssssms......
  shocked:
    7:  ....bsbbbssbbbsb..hh
    8:  ....sswwwsswwwss..h.
    9:  ...SsswkwsswkwssS.aa
    10: ...SsswwwsswwwssSaaa
    13: ....sssssmmsssss....
    14: .....sssmkkmsss.....
    15: ......ssmkkmss......
  blink:
    8:  ....ssbbbssbbbss..h.
    9:  ...SssssssssssssS.aa
    10: ...SsskkksskkkssSaaa
