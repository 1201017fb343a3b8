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
    show: [loop]
    hide: [ran]
    say: >-
      A hundred users have three lines each, and nothing is due until 13:15. vixie wakes each minute
      and tests every line. sysv has worked out when each line next runs, and sleeps until the
      first.
    ask: How often will sysv wake in the next hour?
    choices: [never, twice, 60 times]
    correct: b
    until: 59m31s
    reveal: [costs, ruler]
    answer: >-
      vixie woke 60 times and made 18,000 tests, all for nothing. sysv woke twice, and tested no
      line. Its comparisons date from start-up, when it sorted its list.
  - after: 59m30s
    engine: sysv
    tab: calls
    show: [calls]
    say: >-
      Why wake at all? To look for edited tables, which takes a stat in every home directory. So it
      looks only twice an hour, and lesson 7 shows what that costs.
  - after: 1h14m31s
    show: [costs, ruler]
    hide: [ran]
    say: >-
      13:15, and both have started a hundred jobs. The forks cost the same either way, so the event
      list wins only while little is due. "cronology cost" plots this from 1 line to 10,000.
    expect:
      - { engines: [vixie], costs: { wakeups: 121, compared: 36000 } }
      - { engines: [sysv], costs: { wakeups: 5 } }
