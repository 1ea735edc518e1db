# The track and the buzzer. Each lane has its own 5 V and ground, and the data runs through all of them.
options: {fontname: Helvetica, color_mode: full}
tweak: {override: {graph: {ranksep: "1.2"}}}

connectors:
  Pi:
    type: 40-pin header
    show_pincount: false
    pins: [32, 34, 25, 19]
    pinlabels: [GPIO12, GND 34, GND 25, GPIO10]
  Pi signals: &on_stripboard
    type: On the stripboard
    show_pincount: false
    pinlabels: [BUZZ, GND1, GND2, DATA]
  To buzzer: {<<: *on_stripboard, pinlabels: [Plus, Minus]}
  Buzzer:
    type: Passive piezo
    show_pincount: false
    pinlabels: [Plus, Minus]
  Red lane: {<<: *on_stripboard, pinlabels: [5V, GND, DATA]}
  Blue lane: {<<: *on_stripboard, pinlabels: [5V, GND]}
  Green lane: {<<: *on_stripboard, pinlabels: [5V, GND]}
  Strip 1 start: &start
    type: Red's hole 1
    show_pincount: false
    pinlabels: [5V, DIN, GND]
    notes: Go by the pads' labels.
  Strip 4 start: {<<: *start, type: Blue's hole 1}
  Strip 7 start: {<<: *start, type: Green's hole 1, notes: Only for three players.}
  Strip 3 end: &end
    type: Red's hole 121
    show_pincount: false
    pinlabels: [DOUT, GND]
  Strip 6 end: {<<: *end, type: Blue's hole 121}

cables:
  Signal jumpers: {colors: [BN, BK, BK, GN], notes: 20 cm}
  Buzzer jumpers: {colors: [BN, BK], notes: 20 cm}
  Red feed: {colors: [RD, BK, GN], gauge: 24 AWG, notes: 40 cm}
  Blue feed: {colors: [RD, BK], gauge: 24 AWG, notes: 40 cm}
  Green feed: {colors: [RD, BK], gauge: 24 AWG, notes: 40 cm}
  Red to blue: {colors: [GN, BK], gauge: 24 AWG, notes: "40 cm, twisted"}
  Blue to green: {colors: [GN, BK], gauge: 24 AWG, notes: "40 cm, twisted"}

connections:
  - [Pi: [GPIO12, GND 34, GND 25, GPIO10], Signal jumpers: [1-4], Pi signals: [BUZZ, GND1, GND2, DATA]]
  - [To buzzer: [Plus, Minus], Buzzer jumpers: [1-2], Buzzer: [Plus, Minus]]
  - [Red lane: [5V, GND, DATA], Red feed: [1-3], Strip 1 start: [5V, GND, DIN]]
  - [Blue lane: [5V, GND], Blue feed: [1-2], Strip 4 start: [5V, GND]]
  - [Strip 3 end: [DOUT, GND], Red to blue: [1-2], Strip 4 start: [DIN, GND]]
  - [Green lane: [5V, GND], Green feed: [1-2], Strip 7 start: [5V, GND]]
  - [Strip 6 end: [DOUT, GND], Blue to green: [1-2], Strip 7 start: [DIN, GND]]
