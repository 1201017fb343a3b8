start: 2027-01-04T00:00
duration: 5m
assume: true
files:
  /var/spool/cron/crontabs/root: { text: "* * * * * /opt/jobs/tick\n", mode: "0644" }
