const COMMANDS = [["echo", "one", "two", "three"], ["cat"], ["wc", "-w"]];

function move(os, fd, target) {
  if (fd === target) return;
  os.dup2(fd, target);
  os.close(fd);
}

export default function* main(os) {
  const pids = [];
  let input = 0;
  for (const [i, argv] of COMMANDS.entries()) {
    const isLast = i === COMMANDS.length - 1;
    const ends = isLast ? [-1, 1] : os.pipe();
    pids[i] = os.fork();
    if (pids[i] === 0) {
      if (!isLast) os.close(ends[0]);
      move(os, input, 0);
      move(os, ends[1], 1);
      yield* os.execvp(argv[0], argv);
      os._exit(127);
    }
    if (i > 0) os.close(input);
    if (!isLast) os.close(ends[1]);
    input = ends[0];
  }
  const ended = [];
  for (const pid of pids) ended.push(yield* os.wait(pid));
  for (const [i, [name]] of COMMANDS.entries()) os.printf(`${name}: exit ${ended[i].status}\n`);
}
