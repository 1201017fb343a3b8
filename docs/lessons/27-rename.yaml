title: A table half written
engines: [in-place, by-rename]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: in-place
    step: Empty the table
    show: [program]
    details: []
    say: >-
      The parent stands for cron, which is about to read the table in the file tab. Its fork has
      started the function editor in a child. That opens the file to write (O_WRONLY) from empty
      (O_TRUNC), and writes the new text.
    ask: What can cron read?
    choices: [only the old table or the new, "the old, the new or nothing"]
    correct: b
    answerPast: 0
    reveal: [program, outcomes]
    answer: Between the editor's two calls the file is empty. A cron that reads it then has no jobs.
    expect:
      - engines: [in-place]
        outcomes: ["read \"\"\n", "read \"new table\"\n", "read \"old table\"\n"]
  - after: 0s
    engine: in-place
    schedule: a5b2a4
    show: [lifelines]
    details: []
    say: >-
      Here is the order that goes wrong. The editor, 101, opens the file and then loses the
      processor to 100, which reads the empty text "" and prints it.
    expect:
      - { engines: [in-place], shows: read "" }
  - after: 0s
    engine: by-rename
    step: Rename
    show: [program]
    details: []
    say: >-
      This editor has written the new table into another file, called new. Now one call of rename
      gives that file the name tab.
    ask: What can cron read now?
    choices: [only the old table or the new, "the old, the new or nothing"]
    correct: a
    answerPast: 0
    reveal: [program, outcomes]
    answer: >-
      The name always leads to a whole file, and a reader that has opened the old one keeps it.
      Vixie's crontab command installs a table in this way.
    expect:
      - { engines: [by-rename], outcomes: ["read \"new table\"\n", "read \"old table\"\n"] }
