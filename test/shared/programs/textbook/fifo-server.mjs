import { O_RDONLY, O_RDWR, O_WRONLY, SIGTERM } from "cronology";

function* serve(os) {
  // It holds a writing end too, so it meets no end of file between clients.
  const requests = yield* os.openWaiting("requests", O_RDWR);
  for (;;) {
    const [name, number] = (yield* os.read(requests, true)).split(" ");
    const reply = yield* os.openWaiting(name, O_WRONLY);
    os.write(reply, `${number * number}`);
    os.close(reply);
  }
}

function* ask(os, name, number) {
  os.mkfifo(name, 0o600);
  os.write(yield* os.openWaiting("requests", O_WRONLY), `${name} ${number}\n`);
  const answer = yield* os.read(yield* os.openWaiting(name, O_RDONLY));
  os.printf(`${name}: ${number} squared is ${answer}\n`);
  os.unlink(name);
  os.exit(0);
}

export default function* main(os) {
  os.chdir("/tmp");
  os.mkfifo("requests", 0o600);
  const server = os.fork();
  if (server === 0) yield* serve(os);
  for (const [i, name] of ["ann", "bob"].entries()) {
    if (os.fork() === 0) yield* ask(os, name, 7 + i);
    yield* os.wait();
  }
  os.kill(server, SIGTERM);
  const { signal } = yield* os.wait();
  os.printf(`server: signal ${signal}\n`);
  os.unlink("requests");
}
