"""Training the reader from drawn scenes: `make weights`."""
