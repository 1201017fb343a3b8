title: A table half written
engines: [in-place, by-rename]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: in-place
    step: Empty the table
    say: >-
      The parent stands for cron, which is about to read the table in the file tab. The child is an
      editor. It opens the file, which empties it, and then writes the new text.
    ask: What can cron read?
    choices: [the old table or the new, "the old, the new or nothing"]
    correct: b
    hide: [console]
    reveal: [outcomes]
    answer: >-
      Between the editor's two calls the file is empty. A cron that reads it then has no jobs.
    expect:
      - engines: [in-place]
        outcomes: ["read \"\"\n", "read \"new table\"\n", "read \"old table\"\n"]
  - after: 0s
    engine: in-place
    schedule: a5b2a4
    show: [lifelines]
    hide: [console]
    say: Here is the order that goes wrong. 100 reads after 101's open, and before its write.
    expect:
      - { engines: [in-place], shows: read "" }
  - after: 0s
    engine: by-rename
    step: Rename
    say: >-
      This editor has written the new table under another name. Now rename moves it onto the old
      name, in one call.
    ask: What can cron read now?
    choices: [the old table or the new, "the old, the new or nothing"]
    correct: a
    hide: [console]
    reveal: [outcomes]
    answer: >-
      The name always leads to a whole file, and a reader that has opened the old one keeps it.
      Vixie's crontab command installs a table in this way.
    expect:
      - { engines: [by-rename], outcomes: ["read \"new table\"\n", "read \"old table\"\n"] }
