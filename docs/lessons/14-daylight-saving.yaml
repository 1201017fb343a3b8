title: Daylight saving, and bin/24485
engines: [freebsd, openbsd, debian]
# The report's private rule: summer time in Berlin from 4 to 5 December 2000.
zone:
  offset: "+01:00"
  changes:
    - { at: "2000-12-04T01:00:00Z", offset: "+02:00", dst: true }
    - { at: "2000-12-05T01:00:00Z", offset: "+01:00" }
start: 2000-12-04T01:50:30
duration: 26h
crontabs:
  root: |
    0 2 * * * daily 2:00
    2 2 * * * daily 2:02
    2 3 * * * daily 3:02
    */5 1-4 * * * every 5
lesson:
  - after: 1s
    show: [loop, table]
    say: >-
      In 2001 Gerhard Sittig tested OpenBSD's patch, whose manual promised to handle daylight
      saving. He gave his zone a summer of one day, as here.
  - after: 9m29s
    show: [ran]
    about: ["daily 2:", every]
    between: [6m, 14m]
    say: In a second, 02:00 becomes 03:00.
    ask: Who runs the jobs for 02:00 and 02:02?
    choices: [all three, openbsd and debian, only debian]
    correct: c
    until: 10m15s
    answer: >-
      openbsd loses them, exactly as the unpatched freebsd does. That was Sittig's finding. Only
      debian makes them up.
  - after: 9m31s
    engine: openbsd
    step: Compare clocks
    show: [drawing, statement]
    say: >-
      Here is why. The patch watches time(), which counts seconds since 1970 and did not jump. Only
      its translation into local time changed. timeDiff is 1: an ordinary minute.
  - after: 9m31s
    engine: debian
    step: Classify the jump
    show: [drawing, statement]
    say: >-
      The report suggests taking local time into account, and Debian does so: it adds the zone's
      offset before comparing. The same night is now a jump of 61, and the patch's own code does the
      rest.
  - after: 1d9m29s
    show: [ran]
    about: [daily]
    between: [23h, 1d1h]
    say: A day later the short summer ends, and 03:00 becomes 02:00.
    ask: Who runs the two jobs again?
    choices: [nobody, freebsd and openbsd, all three]
    correct: b
    until: 1d12m
    answer: >-
      freebsd and openbsd. So those two ran each job twice tonight and not at all last night, and
      debian once on both nights. "cronology check" finds such lines in your own table.
    expect:
      - { engines: [freebsd, openbsd], runs: daily 2:02, at: ["02:02", "02:02"] }
      - { engines: [debian], runs: daily 2:02, at: ["03:00", "02:02"] }
