# All the wiring of the button box, on the full board's pins. The keypad goes in a USB socket.
options: {fontname: Helvetica}
tweak: {override: {graph: {ranksep: "0.5"}}}

connectors:
  Pi:
    type: 40-pin header
    show_pincount: false
    pins: [1, 9, 5, 3, 11, 13, 15, 14, 16, 18, 20, 29, 31, 33, 30]
    pinlabels: [3V3, GND 9, GPIO3, GPIO2, GPIO17, GPIO27, GPIO22, GND 14, GPIO23, GPIO24, GND 20,
                GPIO5, GPIO6, GPIO13, GND 30]
    notes: |
      Odd pins are the inner row.
      1 and 2 are at the card's end.
  Screen:
    type: OLED with four pins
    show_pincount: false
    pinlabels: [VCC, GND, SCL, SDA]
    notes: |
      Go by the labels: their order varies.
      SCL may be SCK, and VCC may be VDD.
  Terminal strip:
    type: Screw terminals
    show_pincount: false
    pincount: 11
  Red: &peg_buttons
    type: 3 push buttons
    show_pincount: false
    pinlabels: [Peg +1, Peg +2, Peg +5, Common]
    notes: &common |
      Common is the other lead
      of each, twisted together.
  Middle:
    type: 2 push buttons
    show_pincount: false
    pinlabels: [UNDO, MENU, Common]
    notes: *common
  Blue: *peg_buttons

cables:
  Screen jumpers: {colors: [OG, BK, YE, WH], notes: Female to female}
  Button jumpers: {colors: [RD, RD, RD, BK, GY, VT, BK, BU, BU, BU, BK], notes: Female to male}
  Red's own leads: {colors: [RD, RD, RD, BK]}
  Their own leads: {colors: [GY, VT, BK]}
  Blue's own leads: {colors: [BU, BU, BU, BK]}

connections:
  - [Pi: [3V3, GND 9, GPIO3, GPIO2], Screen jumpers: [1-4], Screen: [VCC, GND, SCL, SDA]]
  - - Pi: [GPIO17, GPIO27, GPIO22, GND 14, GPIO23, GPIO24, GND 20, GPIO5, GPIO6, GPIO13, GND 30]
    - Button jumpers: [1-11]
    - Terminal strip: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
  - [Terminal strip: [1, 2, 3, 4], Red's own leads: [1-4], Red: [Peg +1, Peg +2, Peg +5, Common]]
  - [Terminal strip: [5, 6, 7], Their own leads: [1-3], Middle: [UNDO, MENU, Common]]
  - [Terminal strip: [8, 9, 10, 11], Blue's own leads: [1-4], Blue: [Peg +1, Peg +2, Peg +5, Common]]
