"""The WS2812B's pulses, drawn with SPI bits: 1000 is a 0 (333 ns high) and 1100 is a 1 (667 ns high).

With four SPI bits a pulse, every byte ends low, so the Pi 4's pause between bytes stretches no pulse.
"""

SPI_HERTZ = 3_000_000
RESET_BYTES = 120  # 320 µs low, at each end of a frame
BYTES_A_CHANNEL = 4
BUFFER_STEP = 32_768

PULSE_PAIRS = (0b1000_1000, 0b1000_1100, 0b1100_1000, 0b1100_1100)
# For each SPI byte of a channel, top bits first: a table from the channel's value to that byte.
PULSE_TABLES = [bytes(PULSE_PAIRS[value >> shift & 0b11] for value in range(256)) for shift in (6, 4, 2, 0)]


def frame_size(leds: int) -> int:
    return 2 * RESET_BYTES + 3 * BYTES_A_CHANNEL * leds


def encode(pixels: bytes) -> bytes:
    frame = bytearray(frame_size(len(pixels) // 3))
    for offset, table in enumerate(PULSE_TABLES):
        frame[RESET_BYTES + offset : -RESET_BYTES : BYTES_A_CHANNEL] = pixels.translate(table)
    return bytes(frame)


def buffer_mend(size: int) -> str:
    enough = (size // BUFFER_STEP + 1) * BUFFER_STEP
    return f"Put spidev.bufsiz={enough} at the end of the one line in /boot/firmware/cmdline.txt, and reboot."
