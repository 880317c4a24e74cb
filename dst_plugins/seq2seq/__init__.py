"""What the `pointer-generator` and `transformer` trackers share: everything but their networks.

turns --task--> words --vocabulary--> ids --network, search--> words --task--> changes
"""
