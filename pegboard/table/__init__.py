"""The command language, and the controls that turn presses into commands."""
