"""Pure functions from a Scene and a time to a picture, a row of colours or a tune."""
