export default function* main(os) {
  const down = os.pipe();
  const up = os.pipe();
  if (os.fork() === 0) {
    os.close(down[1]);
    os.close(up[0]);
    for (let ball = yield* os.readBytes(down[0], 1); ball; ball = yield* os.readBytes(down[0], 1)) {
      os.printf(`ping ${ball}\n`);
      os.write(up[1], ball);
    }
    os.printf("child: end of file\n");
    return 0;
  }
  os.close(down[0]);
  os.close(up[1]);
  for (const next of "abc") {
    os.write(down[1], next);
    const ball = yield* os.readBytes(up[0], 1);
    os.printf(`pong ${ball}\n`);
  }
  os.close(down[1]);
  if ((yield* os.readBytes(up[0], 1)) === "") os.printf("parent: end of file\n");
  yield* os.wait();
}
