title: Zombies and orphans
engines: [v7, sysv, vixie]
start: 1994-01-20T12:00:30
duration: 31m
crontabs:
  root: |
    1 12 * * * sleep 30
events:
  - { after: 40s, run: { command: ps } }
  - { after: 2m, run: { command: ps } }
lesson:
  - after: 29s
    show: [processes, table]
    details: []
    say: >-
      Each list is a tree, with a child below its parent. At the top is init, the first process. A
      child that has ended stays as a zombie until its parent calls wait. But a daemon cannot sit in
      wait, or it would miss the next job. These three each have a way out. Their job sleeps for 30
      seconds.
  - after: 31s
    engine: v7
    tab: processes
    show: [processes, lifelines]
    details: [orphans]
    about: [sleep]
    between: [30s, 31s]
    say: >-
      v7 forks twice, and the middle process exits at once. That makes the job, 103, an orphan: its
      parent has ended. init adopts every orphan, cron too, and waits for it. So cron never learns
      how its jobs end.
    expect:
      - { engines: [v7], shows: 103     1     1 S sleep 30 }
  - after: 59s
    engine: sysv
    tab: processes
    show: [processes]
    details: []
    say: >-
      sysv's daemon, 101, is asleep until 12:30. Its child, 102, is reading the job's output through
      a channel called a pipe. In a second the job will end, and 102 will call wait for it and then
      exit.
    ask: What will be left of 102?
    choices: [nothing, a zombie, an orphan]
    correct: b
    until: 1m
    answer: >-
      A zombie, for the next 28 minutes, since its parent is asleep and not in wait. It holds only
      its pid and its exit status. The daemon collects it on next waking.
    expect:
      - { engines: [sysv], shows: <defunct> }
  - after: 1m
    engine: vixie
    step: Collect zombies
    tab: processes
    show: [code, processes]
    details: []
    keys: [n]
    say: >-
      vixie has asked the kernel to interrupt its sleep when a child ends, and to call this
      function. reap is a wait that never blocks. The zombie is 102, which looked after the job
      under the name CRON. Press n to collect it.
    expect:
      - { engines: [v7, vixie], lacks: <defunct> }
  - after: 1m1s
    show: [processes]
    details: []
    say: A second later, here are the three trees again. Only sysv still has a zombie.
