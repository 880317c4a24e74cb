"""Types, hooks, the registry and model folders. `dst_plugins` exports their public names."""
