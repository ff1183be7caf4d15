colors:
  h: 5a62b8
  s: b98058
  c: e6eef2
  a: teal
  k: 26222e
  w: white
  m: a82846
  t: 9fe3ff
  C: 8496a8
pixels:
  calm:
  - ...hhhhhh...
  - ..hhhhhhhh..
  - .hhhhhhhhhh.
  - .hhhhhhhhhh.
  - .hssssssssh.
  - .hawkaakwah.
  - hhsaassaashh
  - hhssmmmmsshh
  - hh.ssssss.hh
  - ...CcaacC...
  - .CCccaaccCC.
  - CcccCaaCcccC
  glad:
    6:  .hakkaakkah.
    8:  hhsmwwwwmshh
    9:  hh.smmmms.hh
  sore:
    6:  .haSkaakSah.
    8:  hhstsmmstshh
    9:  hh.smssms.hh
  shocked:
    5:  .hswwsswwsh.
    8:  hhssskkssshh
    9:  hh.sskkss.hh
  blink:
    6:  .haSSaaSSah.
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
  - .....CccaaaaccC.....
  - ...CCccCaaaaCccCC...
  - ..CcccCCcaacCCcccC..
  - ..CccccCcaacCccccC..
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
