# One supply, through the switch to the stripboard, which splits it between the Pi and the track's fuse.
options: {fontname: Helvetica, color_mode: full}
tweak: {override: {graph: {ranksep: "0.4"}}}

connectors:
  Socket:
    type: USB-C, 5 V, 3 A
    show_pincount: false
    pinlabels: [5V, GND]
  Switch:
    type: Rocker
    show_pincount: false
    pinlabels: [In, Out]
    notes: Either way round.
  Power in: &terminal
    type: On the stripboard
    show_pincount: false
    pinlabels: [5V, GND]
  Pi power: *terminal
  Pi PWR socket:
    type: Micro-USB plug
    show_pincount: false
    pinlabels: [5V, GND]
    notes: Not the socket marked USB.

cables:
  To switch: {colors: [RD], gauge: 20 AWG}
  From switch: {colors: [RD], gauge: 20 AWG}
  Ground: {colors: [BK], gauge: 20 AWG}
  Pi power lead: {colors: [RD, BK], gauge: 22 AWG, notes: 30 cm at most}

connections:
  - [Socket: [5V], To switch: [1], Switch: [In]]
  - [Switch: [Out], From switch: [1], Power in: [5V]]
  - [Socket: [GND], Ground: [1], Power in: [GND]]
  - [Pi power: [5V, GND], Pi power lead: [1-2], Pi PWR socket: [5V, GND]]
