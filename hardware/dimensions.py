"""Every size that shapes the board, in millimetres. A pair is left to right, then back to front.

The sizes of bought parts are typical ones, not measured. cut-files.md asks the builder to check each.
"""

# Bought parts. The first three are also options of `python -m hardware.case`.
LEDS_A_METRE = 144
PLYWOOD = 3
BUTTON_HOLE = 12
STRIP_WIDTH = 12
SCREEN_PICTURE = (55, 27.5)
KEYPAD_WELL = (140, 96)  # the pad lies with its length along the board
SPEAKER = (84, 43)  # on its back, facing up
STRIPBOARD = (95, 64)
USB_HUB = (22, 80)
BUZZER = (24, 16)
PI_ZERO = (65, 30)
PI_HOLE = 2.7  # M2.5
PI_HOLES = [(3.5 + x, 3.5 + y) for x in (0, 58) for y in (0, 23, 49)]  # a Zero takes 23, and a Pi 3 or 4, 49
SOCKET_HOLE = 12
SWITCH_HOLE = 20
SCREW_HOLE = 3.2  # M3
PILLAR_HEIGHT = 35

# The track.
LANE_PITCH = STRIP_WIDTH + 1
STREET_GAP = 10  # more than between lanes, to hold the hole numbers
TRACK_BORDER = 14  # behind and in front of the outer lanes
TRACK_ENDS = 28  # beyond the end holes, to hold the wires
PEG_HOLE = 4
LED_WINDOW = 4.5
STRIP_PAD = 2  # a strip is cut this far beyond its end LED's share, to keep the pads whole
SOLDER_ROOM = 2  # from a strip's end to its wire slot
WIRE_SLOT = (5, 9)

# A station, as its player sees it.
STATION_DEPTH = 60
CONTROLS_INSET = 35  # from the player's edge to the middle of the screen and of each button
SCREEN_OPENING = (58, 30.5)  # more than the picture, and less than the glass
SCREEN_POCKET = (84, 50)  # a module of up to 72 × 43, with play to centre its picture
FIRST_BUTTON = 58  # from the middle of the screen
BUTTON_PITCH = 27
NUT_ROOM = 8  # added to a button's hole in the layers below the top

# The keypad's end.
KEYPAD_LEAD = (16, 24)  # passes a USB plug
KEYPAD_RIM = 12  # from the well to the end of the board
GREEN_INSET = 46.5  # from the back edge to green's middle button
SPEAKER_INSET = 38  # from the front edge to the middle of the speaker
SPEAKER_OPENING = (76, 34)

# The bay.
CORNER_RADIUS = 6
SCREW_INSET = 12
TRACK_SCREWS = 62  # to each side of a screen's middle
WALL_INSET = 4
TAB = 20
TAB_PLACES = (0.2, 0.5, 0.8)  # as shares of the board's width or depth
TAB_SHORT = 0.3  # so that a tab never stands proud and lifts the spacer
SOCKET_INSET = 58  # from the front edge
SWITCH_INSET = 33
# From the left edge and from the board's centre line to the middle of each part on the floor.
STRIPBOARD_AT = (83, 0)
PI_ZERO_AT = (195, -13)
USB_HUB_AT = (262, 0)
BUZZER_AT = (47, -46)

# The button box's lid. Places are measured from its back left corner.
LID = (170, 110)
SCREEN_MODULE = (72, 43)
LID_SCREEN = (85, 38)
LID_PEG_INSET = 20  # from each side to that player's column of buttons
LID_MIDDLE_BUTTONS = 36  # from UNDO to MENU

# The camera's stand.
CAMERA_HOLES = (21, 12.5)  # across its ribbon, and along it. The lens is between the two nearer the ribbon
CAMERA_HOLE = 2.2  # M2
CAMERA_DROP = 15  # from the plate that it hangs under to the front of its lens, with 5 mm spacers
RIBBON = 500  # the longest that Raspberry Pi makes
STAND_WIDTH = 300  # of the base, which takes a sheet of A4
STAND_BEHIND_MAT = 62
STAND_BEFORE_MAT = 10
CHEEK_FOOT = (6, 52)  # from the back of the base, to the heel and to the toe
CHEEK_GAP = 40
CHEEK_HEAD = (68, 18)
RUNG = 30  # the length of each piece that joins the cheeks
