# The buttons, on the default settings' pins. The two UNDO buttons share a pin, and so do the two MENUs.
options: {fontname: Helvetica, color_mode: full}
tweak: {override: {graph: {ranksep: "2.2"}}}

connectors:
  Pi:
    type: 40-pin header
    show_pincount: false
    pins: [11, 13, 15, 14, 16, 18, 20, 29, 31, 33, 30, 36, 38, 40, 39]
    pinlabels: [GPIO17, GPIO27, GPIO22, GND 14, GPIO23, GPIO24, GND 20, GPIO5, GPIO6, GPIO13, GND 30,
                GPIO16, GPIO20, GPIO21, GND 39]
    notes: |
      Odd pins are the inner row.
      1 and 2 are at the card's end.
  Red: &peg_buttons
    type: 3 push buttons
    show_pincount: false
    pinlabels: [Peg +1, Peg +2, Peg +5, Common]
    notes: Common joins one leg of each.
  Blue: *peg_buttons
  Green: {<<: *peg_buttons, notes: Only for three players.}
  Red side: &side_buttons
    type: 2 push buttons
    show_pincount: false
    pinlabels: [UNDO, MENU, Common]
  Blue side: *side_buttons

cables:
  Red lead: {colors: [RD, RD, RD, BK], notes: 40 cm}
  Blue lead: {colors: [BU, BU, BU, BK], notes: 40 cm}
  Green lead: {colors: [GN, GN, GN, BK], notes: 40 cm}
  Side lead: {colors: [GY, VT, BK], notes: 40 cm}
  Across: {colors: [GY, VT, BK], notes: "35 cm, under the base"}

connections:
  - [Pi: [GPIO17, GPIO27, GPIO22, GND 14], Red lead: [1-4], Red: [Peg +1, Peg +2, Peg +5, Common]]
  - [Pi: [GPIO23, GPIO24, GND 20], Side lead: [1-3], Blue side: [UNDO, MENU, Common]]
  - [Blue side: [UNDO, MENU, Common], Across: [1-3], Red side: [UNDO, MENU, Common]]
  - [Pi: [GPIO5, GPIO6, GPIO13, GND 30], Blue lead: [1-4], Blue: [Peg +1, Peg +2, Peg +5, Common]]
  - [Pi: [GPIO16, GPIO20, GPIO21, GND 39], Green lead: [1-4], Green: [Peg +1, Peg +2, Peg +5, Common]]
