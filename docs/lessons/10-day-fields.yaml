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
    show: [table]
    details: []
    about: [plain]
    say: >-
      A line has two fields for the day. This one has the 13th in one, and 1, which is Monday, in
      the other. In the coming days, the 9th and the 16th are Mondays, and the 13th is a Friday.
    ask: On how many of those three days does vixie run it?
    choices: [none, one, all three]
    correct: c
    until: 8d8h
    reveal: [ran]
    answer: >-
      v7 on none, since it needs all five fields to match. The others on all three: if neither day
      field is a star, either will do. So they cannot be asked for "Monday the 13th" in this way.
    expect:
      - { engines: [v7], runs: plain, at: [] }
      - { engines: [sysv, vixie], runs: plain, at: ["12:00", "12:00", "12:00"] }
  - after: 1s
    show: [table]
    details: []
    about: [starred]
    say: >-
      The table's other line also has Monday. Its day of the month is */2, which means every second
      day: the 1st, the 3rd, the 5th and so on.
    ask: On which days will vixie run it?
    choices: ["odd days, and Mondays too", only Mondays that are odd days]
    correct: b
    until: 8d8h
    reveal: [ran]
    answer: >-
      On Monday the 9th, and not on Monday the 16th. The two older daemons do not understand */2,
      and have dropped the line.
    expect:
      - { engines: [vixie], runs: starred, at: ["12:01"] }
  - after: 1d1m30s
    engine: vixie
    step: Test the days
    show: [drawing]
    details: []
    about: [starred]
    say: >-
      Here is why. dom is the day of the month, and dow the day of the week. vixie sets the flag
      DOM_STAR if dom begins with a star, even as */2, and then both day fields must match. Written
      1-31/2, the same days would not set the flag, and either field would do.
