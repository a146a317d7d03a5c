"""`conform watch`: judges the calls of a running program on the values that they really have.

Each watched process writes what it judged to a spool. The command's process, or for a `with` block
a process of its own, turns the spool into a run. This file imports nothing, since every Python
process that a watched program starts imports it.
"""
