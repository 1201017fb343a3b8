title: Daylight saving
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
    details: []
    about: ["daily 2:"]
    say: >-
      openbsd's manual promised to handle daylight saving. In 2001 Gerhard Sittig tested that, by
      giving his time zone a summer of one day, as here. The +01 after the clock is the zone's
      offset: it is one hour ahead of UTC. debian uses openbsd's code for jumps. Each job is named
      after its time.
  - after: 9m29s
    show: [loop, table]
    details: []
    about: ["daily 2:"]
    between: [7m, 12m]
    say: In a second summer time begins, and 02:00 becomes 03:00.
    ask: Who runs the jobs for 02:00 and 02:02 tonight?
    choices: [all three, openbsd and debian, only debian]
    correct: c
    until: 10m20s
    reveal: [ran]
    answer: >-
      Despite its manual, openbsd loses them, exactly as freebsd does. That was Sittig's finding.
      Only debian makes them up.
  - after: 9m31s
    engine: openbsd
    step: Compare clocks
    show: [drawing]
    details: []
    say: >-
      Here is why. openbsd measures jumps with time(), which counts in UTC and did not jump. Only
      the zone's offset changed, from +1h to +2h. So openbsd sees an ordinary minute.
  - after: 9m31s
    engine: debian
    step: Classify the jump
    show: [drawing]
    details: []
    say: >-
      debian adds the zone's offset before it measures. The same night is now a jump of 61 minutes,
      and the code that it has from openbsd does the rest.
  - after: 1d9m29s
    show: [ran]
    details: []
    about: ["daily 2:"]
    between: [23h, 1d1h]
    say: A day later, both jobs have run. Now the short summer ends, and 03:00 becomes 02:00.
    ask: Who runs the two jobs a second time?
    choices: [nobody, freebsd and openbsd, all three]
    correct: b
    until: 1d30m
    answer: >-
      freebsd and openbsd ran each job twice tonight, and not at all last night. debian ran each
      once on both nights. "cronology check" finds such lines in your own table.
    expect:
      - { engines: [freebsd, openbsd], runs: daily 2:02, at: ["02:02", "02:02"] }
      - { engines: [debian], runs: daily 2:02, at: ["03:00", "02:02"] }
