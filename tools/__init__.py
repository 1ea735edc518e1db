"""Commands for developers, which draw the gallery and the pictures in the docs."""
