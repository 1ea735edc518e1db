"""One small interface for each device, with its real driver and its simulated one."""
