title: The two day fields
engines: [v7, sysv, vixie]
start: 2001-04-08T11:59:30
duration: 9d
crontabs:
  root: |
    0 12 13 * 1 plain
    1 12 */2 * 1 starred
lesson:
  - after: 1s
    show: [ran]
    hide: [drawing]
    about: [plain]
    say: >-
      Line 1 has the 13th in one day field and Monday in the other. Today is Sunday the 8th, so the
      9th and the 16th are Mondays, and the 13th is a Friday.
    ask: On how many of those three days does vixie run it?
    choices: [none, one, all three]
    correct: c
    until: 8d5m
    answer: >-
      v7 on none: all five fields must match. The others on all three: if both day fields are
      restricted, either will do. So no later cron can say "Friday the 13th".
    expect:
      - { engines: [v7], runs: plain, at: [] }
      - { engines: [sysv, vixie], runs: plain, at: ["12:00", "12:00", "12:00"] }
  - after: 1s
    show: [ran]
    hide: [drawing]
    about: [starred]
    say: Line 2 has every second day, written with a star, and Monday.
    ask: On which days will vixie run it?
    choices: ["odd days, and Mondays too", only odd Mondays]
    correct: b
    until: 8d5m
    answer: On the 9th, and not on the 16th. The two older daemons know no steps.
    expect:
      - { engines: [vixie], runs: starred, at: ["12:01"] }
  - after: 1d1m30s
    engine: vixie
    step: Test the days
    show: [drawing, statement]
    about: [starred]
    say: >-
      Here is why. Vixie takes a field for unrestricted if its first character is a star, and then
      both day fields must match. Written 1-31/2, the same days would switch the rule back.
