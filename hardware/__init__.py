"""Programs that draw the board's printable plans."""
