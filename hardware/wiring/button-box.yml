# All the wiring of the button box, on the full board's pins. The keypad goes in a USB socket.
# The Pi's pins go by their places alone, since a GPIO number is easily taken for one.
options: {fontname: Helvetica, color_mode: full}
tweak: {override: {graph: {ranksep: "1.1"}}}

connectors:
  Pi:
    type: Pin number
    show_pincount: false
    pins: [1, 3, 5, 9, 11, 13, 15, 14, 16, 18, 20, 29, 31, 33, 30]
  Screen:
    show_pincount: false
    pins: [VCC, SDA, SCL, GND]
    notes: |
      Go by the labels: their order varies.
      SCL may be SCK, and VCC may be VDD.
  Terminal strip:
    type: Way
    show_pincount: false
    pincount: 11
  Red: &peg_buttons
    type: 3 buttons
    show_pincount: false
    pins: [Peg +1, Peg +2, Peg +5, Common]
    notes: &common |
      Common is the other lead
      of each, twisted together.
  Middle:
    type: 2 buttons
    show_pincount: false
    pins: [UNDO, MENU, Common]
    notes: *common
  Blue: *peg_buttons

cables:
  4 jumper wires:
    <<: &plain {show_wirecount: false, show_wirenumbers: false}
    colors: [OG, WH, YE, BK]
    notes: Female to female. Any colours will do
  11 jumper wires:
    <<: *plain
    colors: [RD, RD, RD, BK, GY, GY, BK, BU, BU, BU, BK]
    notes: Female to male
  Red's 6 leads: {<<: *plain, colors: [RD, RD, RD, BK]}
  UNDO's and MENU's 4 leads: {<<: *plain, colors: [GY, GY, BK]}
  Blue's 6 leads: {<<: *plain, colors: [BU, BU, BU, BK]}

connections:
  - [Pi: [1, 3, 5, 9], 4 jumper wires: [1-4], Screen: [VCC, SDA, SCL, GND]]
  - - Pi: [11, 13, 15, 14, 16, 18, 20, 29, 31, 33, 30]
    - 11 jumper wires: [1-11]
    - Terminal strip: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
  - [Terminal strip: [1, 2, 3, 4], Red's 6 leads: [1-4], Red: [Peg +1, Peg +2, Peg +5, Common]]
  - [Terminal strip: [5, 6, 7], UNDO's and MENU's 4 leads: [1-3], Middle: [UNDO, MENU, Common]]
  - [Terminal strip: [8, 9, 10, 11], Blue's 6 leads: [1-4], Blue: [Peg +1, Peg +2, Peg +5, Common]]
