"""The built-in trackers. Each is a plugin, found through its entry point."""
