# The 4x4 pad and its Pico. The Pico's USB lead goes to the Pi.
options: {fontname: Helvetica, color_mode: full}

connectors:
  Keypad:
    type: 4x4 membrane pad
    show_pincount: false
    pinlabels: [Row 1, Row 2, Row 3, Row 4, Column 1, Column 2, Column 3, Column 4]
    notes: |
      Keys up and tail towards you,
      pin 1 is on the left.
  Pico:
    type: Raspberry Pi Pico
    show_pincount: false
    pins: [4, 5, 6, 7, 9, 10, 11, 12]
    pinlabels: [GP2, GP3, GP4, GP5, GP6, GP7, GP8, GP9]
    notes: |
      Pin 8 is ground: skip it.
      USB goes to the Pi.

cables:
  Jumpers: {colors: [BN, RD, OG, YE, GN, BU, VT, GY]}

connections:
  - - Keypad: [Row 1, Row 2, Row 3, Row 4, Column 1, Column 2, Column 3, Column 4]
    - Jumpers: [1-8]
    - Pico: [GP2, GP3, GP4, GP5, GP6, GP7, GP8, GP9]
