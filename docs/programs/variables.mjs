// Parent and child each have their own copy of a variable.
export default function* main(os) {
  let runs = 0;
  // [Fork] There are now two processes, and fork returns in both.
  const pid = os.fork();
  // [Which am I?] fork gives 0 to the child, and the child's pid to the parent.
  if (pid === 0) {
    // [Count] Only the child does this.
    runs = runs + 1;
    // [End the child]
    os.exit(0);
  }
  yield* os.wait();
  // [Report] Only the parent comes here.
  os.printf(`runs: ${runs}\n`);
}
