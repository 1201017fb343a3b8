# The machine on which "cronology demo.mjs" runs a program by itself. It has no tables.
start: 2001-01-20T12:00:00
duration: 10m
