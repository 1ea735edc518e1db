"""From some cards and their owner to a command. The keys and the page both go through this."""
