colors:
  h: d9a21b
  s: ffd75e
  c: d9a21b
  a: fff3c0
  k: 26222e
  w: white
  m: a8323e
  t: 9fe3ff
pixels:
  calm:
  - ....hhhh....
  - ..hhsssshh..
  - .hsassssash.
  - .hssssssssh.
  - hassssssssah
  - hsswksskwssh
  - hssssssssssh
  - hsssmssmsssh
  - .hsssmmsssh.
  - .hssssssssh.
  - ..hhsssshh..
  - ....hhhh....
  glad:
    6:  hsskksskkssh
    8:  hssmwwwwmssh
    9:  .hssmmmmssh.
  sore:
    5:  hassHssHssah
    6:  hssSksskSssh
    7:  hsstsssstssh
    8:  hssssmmssssh
    9:  .hssmssmssh.
  shocked:
    5:  haswwsswwsah
    8:  hsssskkssssh
    9:  .hssskksssh.
  blink:
    6:  hssSSssSSssh
fine_pixels:
  calm:
  - .......hhhhhh.......
  - .....hhhhhhhhhh.....
  - ...hhhsssssssshhh...
  - ..hhsaassssssaashh..
  - ..hsassssssssssash..
  - .hhassssssssssssahh.
  - .hsassssssssssssash.
  - hhssssHHHssHHHsssshh
  - hhsssswkwsswkwsssshh
  - hhsssswkwsswkwsssshh
  - hhsssssssssssssssshh
  - hhsssssssssssssssshh
  - hhsssssmssssmssssshh
  - .hssssssmmmmssssssh.
  - .hhsssssssssssssshh.
  - ..hSssssssssssssSh..
  - ..hhSSssssssssSShh..
  - ...hhhSSSSSSSShhh...
  - .....hhhhhhhhhh.....
  - .......hhhhhh.......
  glad:
    7:  .hsassHHHssHHHssash.
    8:  hhsssssssssssssssshh
    9:  hhsssssksssskssssshh
    10: hhsssskskssksksssshh
    13: hhsssssssssssssssshh
    14: .hsssssmwwwwmsssssh.
    15: .hhsssssmmmmssssshh.
  sore:
    7:  .hsassssHssHssssash.
    8:  hhssssHHssssHHsssshh
    9:  hhssssSSSssSSSsssshh
    11: hhsssstsssssstsssshh
    12: hhsssstsssssstsssshh
    13: hhsssssssssssssssshh
    15: .hhssssmssssmsssshh.
  shocked:
    7:  .hsassHHHssHHHssash.
    8:  hhsssswwwsswwwsssshh
    10: hhsssswwwsswwwsssshh
    13: hhsssssssmmssssssshh
    14: .hssssssmkkmssssssh.
    15: .hhsssssmkkmssssshh.
  blink:
    9:  hhsssssssssssssssshh
    10: hhsssskkksskkksssshh
