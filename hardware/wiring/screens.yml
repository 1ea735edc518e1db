# Both screens, on one I2C bus with one reset line. The stripboard sets each one's address by its DC pin.
options: {fontname: Helvetica, color_mode: full}
tweak: {override: {graph: {ranksep: "1.2"}}}

connectors:
  Pi:
    type: 40-pin header
    show_pincount: false
    pins: [9, 1, 5, 3, 7]
    pinlabels: [GND 9, 3V3, GPIO3, GPIO2, GPIO4]
    notes: |
      The first five of the inner row,
      from the memory card's end.
  Pi I2C:
    type: On the stripboard
    show_pincount: false
    pinlabels: [GND, 3V3, SCL, SDA, RES]
  To red screen: &header
    type: On the stripboard
    show_pincount: false
    pinlabels: &pins [GND, VCC, SCL, SDA, RES, DC, CS]
  To blue screen: *header
  Red screen: &screen
    type: SSD1309, at 0x3C
    show_pincount: false
    pinlabels: *pins
    notes: |
      Go by the labels: their order varies.
      SCL may be CLK or SCK, SDA may
      be DIN, and RES may be RST.
  Blue screen: {<<: *screen, type: "SSD1309, at 0x3D"}

cables:
  I2C jumpers: {colors: [BK, OG, YE, WH, VT], notes: 20 cm}
  Red screen lead: &lead {colors: [BK, OG, YE, WH, VT, GY, BN], notes: 40 cm}
  Blue screen lead: *lead

connections:
  - [Pi: [GND 9, 3V3, GPIO3, GPIO2, GPIO4], I2C jumpers: [1-5], Pi I2C: [GND, 3V3, SCL, SDA, RES]]
  - [To red screen: *pins, Red screen lead: [1-7], Red screen: *pins]
  - [To blue screen: *pins, Blue screen lead: [1-7], Blue screen: *pins]
