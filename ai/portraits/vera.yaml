colors:
  h: 5a62b8
  s: a9714b
  c: e6eef2
  a: teal
  k: 26222e
  w: white
  m: a8323e
  t: 9fe3ff
pixels:
  calm:
  - ...hhhhhh...
  - ..hhhhhhhh..
  - .hhhhhhhhhh.
  - .hhhhhhhhhh.
  - .haaaaaaaah.
  - .hawksskwah.
  - hhsaaSSaashh
  - hhsssmmssshh
  - hh.ssssss.hh
  - ....caac....
  - ..ccCaaCcc..
  - .cccCaaCccc.
  glad:
    6:  .hakksskkah.
    8:  hhsmwwwwmshh
    9:  hh.smmmms.hh
  sore:
    6:  .haSksskSah.
    9:  hh.smssms.hh
  shocked:
    8:  hhssskkssshh
    9:  hh.sskkss.hh
  blink:
    6:  .haSSssSSah.
fine_pixels:
  calm:
  - .......hhhhhh.......
  - .....hhhhhhhhhh.....
  - ....hhhhhhhhhhhh....
  - ...hhhHhhhhhhHhhh...
  - ...hhhHhhhhhhHhhh...
  - ..hhhhhhhhhhhhhhhh..
  - ..hhsssssssssssshh..
  - ..hhsaaaaaaaaaashh..
  - ..hhaawkwaawkwaahh..
  - ..hhsawkwaawkwashh..
  - .hhhsaaaassaaaashhh.
  - .hhhsssssSSssssshhh.
  - .hhhsssssssssssshhh.
  - hhhhhsssmmmmssshhhhh
  - hhhh..ssssssss..hhhh
  - .......SSSSSS.......
  - ......ccaaaacc......
  - ....cccCaaaaCccc....
  - ...cccCCcaacCCccc...
  - ...ccccCcaacCcccc...
  glad:
    7:  ..hhssHHHssHHHsshh..
    9:  ..hhaasksaasksaahh..
    10: ..hhsakskaakskashh..
    14: hhhhhssmwwwwmsshhhhh
    15: hhhh..ssmmmmss..hhhh
  sore:
    7:  ..hhssssHssHsssshh..
    9:  ..hhaaSSSaaSSSaahh..
    12: .hhhsstssSSsstsshhh.
    15: hhhh..smssssms..hhhh
  shocked:
    7:  ..hhssHHHssHHHsshh..
    10: ..hhsawwwaawwwashh..
    13: .hhhsssssmmssssshhh.
    14: hhhhhsssmkkmssshhhhh
    15: hhhh..ssmkkmss..hhhh
  blink:
    9:  ..hhaasssaasssaahh..
    10: ..hhsakkkaakkkashh..
