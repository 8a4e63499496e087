"""Save format 1 kept an arcade game as its seed and its commands, under the first rules.

Those rules survive here, only to replay such a game once. It then goes on under today's rules, and
its score enters the old table. All other files of that format have the same shape as today's.

Nothing here may import today's arcade, whose numbers are free to change. What comes out is plain
data, as format 2 saved a game under the second rules.
"""
