colors:
  h: b5453a
  s: f0e2b8
  c: b5453a
  a: yellow
  k: 26222e
  w: white
  m: a8323e
  t: 9fe3ff
pixels:
  calm:
  - ..hhhhhhhh..
  - .Hhhhhhhhhw.
  - .Hhaaaaahhw.
  - .Hhhhhhhhhw.
  - .Hssssssssw.
  - .Hswksskwsw.
  - .Hssssssssw.
  - .Hssmmmmssw.
  - .Hssssssssw.
  - .Hhhhhhhhhw.
  - .HHwwwwwwww.
  - ....a.......
  glad:
    6:  .Hskksskksw.
    8:  .Hsmwwwwmsw.
    9:  .Hssmmmmssw.
  sore:
    5:  .HssHssHssw.
    6:  .HsSksskSsw.
    7:  .Hstsssstsw.
    8:  .Hsssmmsssw.
    9:  .Hssmssmssw.
  shocked:
    5:  .Hswwsswwsw.
    8:  .Hssskksssw.
    9:  .Hssskksssw.
  blink:
    6:  .HsSSssSSsw.
fine_pixels:
  calm:
  - ...hhhhhhhhhhhhhh...
  - ..Hhhhhhhhhhhhhhhw..
  - ..Hhhaaaaaaaaaahhww.
  - ..Hhhhhhhhhhhhhhhww.
  - ..Hhhhhaaaaaahhhhww.
  - ..Hhhhhhhhhhhhhhhww.
  - ..Hhsssssssssssshww.
  - ..HhssHHHssHHHsshww.
  - ..Hhsswkwsswkwsshww.
  - ..Hhsswkwsswkwsshww.
  - ..Hhsssssssssssshww.
  - ..Hhsssssssssssshww.
  - ..Hhsssssssssssshww.
  - ..Hhssssmmmmsssshww.
  - ..Hhsssssssssssshww.
  - ..Hhsssssssssssshww.
  - ..Hhhhhhhhhhhhhhhww.
  - ..HHwwwwwwwwwwwwwww.
  - ...HHHaaHHHHHHHHHH..
  - ......aa............
  glad:
    7:  ..HhssHHHssHHHsshww.
    8:  ..Hhsssssssssssshww.
    9:  ..Hhsssksssskssshww.
    10: ..Hhsskskssksksshww.
    14: ..Hhsssmwwwwmssshww.
    15: ..Hhssssmmmmsssshww.
  sore:
    7:  ..HhssssHssHsssshww.
    8:  ..HhssHHssssHHsshww.
    9:  ..HhssSSSssSSSsshww.
    11: ..Hhsstsssssstsshww.
    12: ..Hhsstsssssstsshww.
    15: ..Hhsssmssssmssshww.
  shocked:
    7:  ..HhssHHHssHHHsshww.
    8:  ..Hhsswwwsswwwsshww.
    10: ..Hhsswwwsswwwsshww.
    13: ..Hhsssssmmssssshww.
    14: ..Hhssssmkkmsssshww.
    15: ..Hhssssmkkmsssshww.
  blink:
    9:  ..Hhsssssssssssshww.
    10: ..Hhsskkksskkksshww.
