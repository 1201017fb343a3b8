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
    say: >-
      The list, still empty. Its notices are chained in time order, and so far are only fence posts,
      a day apart. Each key ends a sublist, and knows its length. The index has a row for each day.
      An insertion goes from the index to a key, and on to a notice.
  - after: 0s
    engine: sysv
    step: Split a full sublist
    show: [drawing, statement]
    say: >-
      Nine lines are in, and with its fence post the first sublist holds ten, which is the limit. j
      must join them. Press n to split the sublist, and again to walk to j's place.
  - after: 1s
    engine: sysv
    show: [drawing]
    about: [b, j]
    say: >-
      Two short sublists have replaced the long one. b and j are both due at 23:10, and b went in
      first.
    ask: Which of the two will start first?
    choices: [b, j]
    correct: a
    until: 9m30s
    reveal: [lifelines, table]
    answer: >-
      An insertion walks from the right and stops at an equal time, so ties are first in, first out.
      Each line that runs goes back in at once, a day later.
    expect:
      - { engines: [sysv], runs: b, at: ["23:10"] }
      - { engines: [sysv], runs: j, at: ["23:10"] }
  - after: 1s
    engine: heap
    show: [drawing]
    say: >-
      Today one would use a binary heap, which needs no guess about days. Only its top is in order,
      so equal times need a serial number. Both keep the same promise: the daemon looks at one
      entry, and sleeps.
