title: A pipe from child to parent
engines: [pipe, pipe-closed]
start: 2001-01-20T12:00:00
duration: 1m
lesson:
  - after: 0s
    engine: pipe
    step: Fork
    show: [program]
    details: [variables, pipe-ends]
    say: >-
      A job shares no variable with cron, so its output comes through a pipe: a queue of bytes in
      the kernel. This program has made one, which we call A. It has a number for each end, called a
      descriptor: 3 reads, and 4 writes.
  - after: 1s
    engine: pipe
    show: [program]
    details: [variables, pipe-ends]
    say: >-
      fork has copied both descriptors, so the two processes share the pipe. It is empty, so read
      has blocked the parent until the child writes.
  - after: 5s
    engine: pipe
    step: Read again
    show: [program]
    details: [variables, pipe-ends]
    say: The child has written "hello" and exited, which closed its descriptors.
    ask: What does the parent's second read do?
    choices: [returns hello again, returns no text, blocks for ever]
    correct: c
    until: 50s
    answer: >-
      The first read emptied the pipe. A read of an empty pipe blocks as long as any writing end is
      open, and the parent still has its own: 4.
    expect:
      - { engines: [pipe], deadlocks: [""] }
  - after: 5s
    engine: pipe-closed
    step: Report
    show: [program]
    details: [variables, pipe-ends]
    say: >-
      This parent has closed its writing end, so the child's was the last. The second read returned
      no text, "". That is called end of file.
    expect:
      - { engines: [pipe-closed], outcomes: ["no more\n"] }
