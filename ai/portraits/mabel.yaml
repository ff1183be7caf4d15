colors:
  h: c9c9d8
  s: peach
  c: purple
  a: white
  k: 26222e
  w: white
  m: a8323e
  t: 9fe3ff
  p: f09aa0
pixels:
  calm:
  - ....hhhh....
  - ....HhhH....
  - ..hhhhhhhh..
  - .hhhhhhhhhh.
  - .hhsssssshh.
  - .hswksskwsh.
  - ..pssSSssp..
  - ..sssmmsss..
  - ...ssssss...
  - ..ccaaaacc..
  - .cCccaaccCc.
  - cccCccccCccc
  glad:
    6:  .hskksskksh.
    8:  ..smwwwwms..
    9:  ...smmmms...
  sore:
    5:  .hhsHssHshh.
    6:  .hsSksskSsh.
    7:  ..ptsSSstp..
    9:  ...smssms...
  shocked:
    5:  .hhwwsswwhh.
    8:  ..ssskksss..
    9:  ...sskkss...
  blink:
    6:  .hsSSssSSsh.
fine_pixels:
  calm:
  - ........hhhh........
  - .......hhhhhh.......
  - .......HHhhHH.......
  - .....hhhhhhhhhh.....
  - ...hhhhhhhhhhhhhh...
  - ..hhhhHhhhhhhHhhhh..
  - ..hhHssssssssssHhh..
  - ..hhssHHHssHHHsshh..
  - ..hHsswkwsswkwssHh..
  - ..hhsswkwsswkwsshh..
  - ...assssssssssssa...
  - ....sppssSSsspps....
  - ....ssssssssssss....
  - .....sssmmmmsss.....
  - ......ssssssss......
  - .......SSSSSS.......
  - ....ccaaaaaaaacc....
  - ..ccCccaaaaaaccCcc..
  - .ccccCccappaccCcccc.
  - cCccccCccccccCccccCc
  glad:
    7:  ..hhHsHHHssHHHsHhh..
    8:  ..hhsssssssssssshh..
    9:  ..hHssskssssksssHh..
    10: ..hhsskskssksksshh..
    14: .....ssmwwwwmss.....
    15: ......ssmmmmss......
  sore:
    7:  ..hhHsssHssHsssHhh..
    8:  ..hhssHHssssHHsshh..
    9:  ..hHssSSSssSSSssHh..
    11: ...asstsssssstssa...
    15: ......smssssms......
  shocked:
    7:  ..hhHsHHHssHHHsHhh..
    8:  ..hhsswwwsswwwsshh..
    10: ..hhsswwwsswwwsshh..
    13: ....sssssmmsssss....
    14: .....sssmkkmsss.....
    15: ......ssmkkmss......
  blink:
    9:  ..hHssssssssssssHh..
    10: ..hhsskkksskkksshh..
