title: Polling against an event list
engines: [sysv, vixie]
start: 1979-09-03T12:00:30
duration: 2h
crontabs:
  {
    u1: &table "0 3 * * * backup\n0 9 * * 1 remind\n15 13 * * * fetch\n",
    u2: *table,
    u3: *table,
    u4: *table,
    u5: *table,
    u6: *table,
    u7: *table,
    u8: *table,
    u9: *table,
    u10: *table,
    u11: *table,
    u12: *table,
    u13: *table,
    u14: *table,
    u15: *table,
    u16: *table,
    u17: *table,
    u18: *table,
    u19: *table,
    u20: *table,
    u21: *table,
    u22: *table,
    u23: *table,
    u24: *table,
    u25: *table,
    u26: *table,
    u27: *table,
    u28: *table,
    u29: *table,
    u30: *table,
    u31: *table,
    u32: *table,
    u33: *table,
    u34: *table,
    u35: *table,
    u36: *table,
    u37: *table,
    u38: *table,
    u39: *table,
    u40: *table,
    u41: *table,
    u42: *table,
    u43: *table,
    u44: *table,
    u45: *table,
    u46: *table,
    u47: *table,
    u48: *table,
    u49: *table,
    u50: *table,
    u51: *table,
    u52: *table,
    u53: *table,
    u54: *table,
    u55: *table,
    u56: *table,
    u57: *table,
    u58: *table,
    u59: *table,
    u60: *table,
    u61: *table,
    u62: *table,
    u63: *table,
    u64: *table,
    u65: *table,
    u66: *table,
    u67: *table,
    u68: *table,
    u69: *table,
    u70: *table,
    u71: *table,
    u72: *table,
    u73: *table,
    u74: *table,
    u75: *table,
    u76: *table,
    u77: *table,
    u78: *table,
    u79: *table,
    u80: *table,
    u81: *table,
    u82: *table,
    u83: *table,
    u84: *table,
    u85: *table,
    u86: *table,
    u87: *table,
    u88: *table,
    u89: *table,
    u90: *table,
    u91: *table,
    u92: *table,
    u93: *table,
    u94: *table,
    u95: *table,
    u96: *table,
    u97: *table,
    u98: *table,
    u99: *table,
    u100: *table,
  }
lesson:
  - after: 1s
    show: [loop, costs]
    details: []
    say: >-
      A hundred users have three lines each, and nothing is due until 13:15. Both daemons have just
      started, with one fork, and read 100 files, at about 4 calls each. sysv has also sorted the
      300 lines by their next run, in 2,460 comparisons. That is its event list, whose first entry
      is the head.
  - after: 30s
    engine: vixie
    step: Count a minute
    show: [loop, costs]
    details: []
    about: [wake-ups, system calls, entries compared]
    keys: [l]
    say: >-
      vixie polls: it wakes every minute to see what is due. Its last step, queue matches, compared
      all 300 lines with the time, and found nothing. Press l to go round the loop, and see what
      each step adds.
  - after: 31s
    show: [loop, costs]
    details: []
    about: [wake-ups, system calls, entries compared]
    say: sysv has not woken yet. It needs to look only at the head of its list.
    ask: From its loop, how often will sysv have woken by 13:00:01?
    choices: [never, twice, 60 times]
    correct: b
    until: 59m31s
    answer: >-
      It sleeps for 30 minutes at most. vixie woke 60 times, and compared 300 lines each time. sysv
      compared none. Yet the system calls are nearly level: vixie made 4 at each wake-up, and sysv
      over 100.
  - after: 59m30s
    engine: sysv
    tab: calls
    show: [loop, calls]
    details: []
    about: [/home/u]
    say: >-
      These are sysv's calls at 13:00. It woke to rescan: to look for edited tables. That takes a
      stat in each of the 100 home directories, which is why it looks only twice an hour.
  - after: 1h14m31s
    show: [loop, costs]
    details: []
    about: [wake-ups, system calls, forks]
    say: >-
      13:15, and both have started 100 jobs, with two forks for each. vixie makes about 7 more calls
      to start a job, but either way the jobs cost far more than the waiting did. So an event list
      saves much only while little is due. "cronology cost" measures larger tables.
    expect:
      - { engines: [vixie], costs: { wakeups: 121, compared: 36000 } }
      - { engines: [sysv], costs: { wakeups: 5 } }
