title: Inside the Franta-Maly list
engines: [sysv, heap]
start: 1979-09-03T23:00:30
duration: 2h
crontabs:
  root: |
    5 23 * * * a
    10 23 * * * b
    15 23 * * * c
    20 23 * * * d
    25 23 * * * e
    35 23 * * * f
    40 23 * * * g
    45 23 * * * h
    50 23 * * * i
    10 23 * * * j
    0 12 25 12 * xmas
lesson:
  - after: 0s
    engine: sysv
    step: Find the interval
    show: [drawing]
    details: []
    say: >-
      This is sysv's event list, before its first line, a, goes in. An entry is called a notice. So
      far there are only posts: dummy notices, one at 23:00 each day and one at ∞, never. Each row
      is a sublist. Its key, [ 1], counts its notices and points to the last. The index points to
      each day's key.
  - after: 0s
    engine: sysv
    step: Split a full sublist
    show: [drawing]
    details: []
    hide: [notes]
    keys: [n]
    say: >-
      Nine lines are in, each with its time. The first sublist now holds ten notices, counting
      Tuesday's post. Ten is the limit. The double arrows show that j has been led to this sublist.
      Press n to split it in two.
  - after: 0s
    engine: sysv
    step: Split a full sublist
    past: 23
    show: [drawing]
    details: []
    say: >-
      Two short sublists have replaced the long one. j now walks left along the first, past every
      notice that is later. b is due at 23:10, and so is j.
    ask: Which of the two will be ahead in the list, and so start first?
    choices: [b, j]
    correct: a
    until: 1s
    answer: >-
      b is not later than j, so the walk stopped there. Ties are first in, first out. Two more
      notices have gone in since: a line called xmas, and the daemon's own reminder to rescan the
      tables.
    expect:
      - { engines: [sysv], runs: b, at: ["23:10"] }
      - { engines: [sysv], runs: j, at: ["23:10"] }
  - after: 1s
    engine: heap
    show: [drawing]
    details: []
    say: >-
      Today one would use a binary heap, a tree with the earliest run on top. It needs no guess
      about days. It does not keep ties in order by itself, so each run has a serial number, such as
      #9. With either structure, the daemon looks at one entry, and sleeps.
