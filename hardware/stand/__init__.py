"""The stand that holds a camera over its mat."""
