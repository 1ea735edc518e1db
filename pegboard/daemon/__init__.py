"""The running board: one loop that owns the Table, and a thread for each device."""
