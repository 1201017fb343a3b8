import { ERRORS, SIGKILL, SIGTERM } from "cronology";

function report(os, what, isDone) {
  const result = isDone ? "done" : ERRORS[os.errno];
  os.printf(`${what}: ${result}\n`);
}

/** Returns when the child has taken its first step. */
function* start(os, firstStep) {
  const pid = os.fork();
  if (pid === 0) {
    if (firstStep === "setsid") os.setsid();
    if (firstStep === "exec") yield* os.execvp("sleep", ["sleep", "30"]);
    yield* os.sleep(30);
    os._exit(0);
  }
  // A pipe cannot be marked close-on-exec here. But time passes only when every process sleeps.
  yield* os.sleep(1);
  return pid;
}

export default function* main(os) {
  // The C program leads no session, and so may change its group. Nor does this child.
  if (os.fork() !== 0) return (yield* os.wait()).status;

  const leader = yield* start(os, "nothing");
  const member = yield* start(os, "nothing");
  const executed = yield* start(os, "exec");
  const departed = yield* start(os, "setsid");

  report(os, "a new group", os.setpgid(leader, 0));
  report(os, "joining it", os.setpgid(member, leader));
  os.kill(-leader, SIGTERM);
  for (let ended = yield* os.wait(-leader); ended; ended = yield* os.wait(-leader)) {
    os.printf(`a member: signal ${ended.signal}\n`);
  }
  report(os, "waiting for a third", yield* os.wait(-leader));

  report(os, "a negative group", os.setpgid(0, -1));
  report(os, "a group that has gone", os.setpgid(0, leader));
  report(os, "not our child", os.setpgid(os.getppid(), 0));
  report(os, "a child after exec", os.setpgid(executed, 0));
  report(os, "a child in another session", os.setpgid(departed, 0));

  os.kill(executed, SIGKILL);
  os.kill(departed, SIGKILL);
  while (yield* os.wait());
}
