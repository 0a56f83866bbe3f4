"""A class or a party: one code, a leader, members, and as many tables as it takes.

Like a table it is the fold of its log. It knows no game, and has no sockets, SQL or clock.
"""
