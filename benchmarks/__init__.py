"""`make bench`: the figures of docs/reliability.md. Nothing here is a test."""
