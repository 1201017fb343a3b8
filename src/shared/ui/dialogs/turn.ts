import type { ProcessView } from "../../replay/recorded-second.ts";
import type { DialogContext } from "../state/dialog-context.ts";
import { EngineAtCursor } from "../state/engine-at-cursor.ts";
import { Menu, numbered } from "./kinds/menu.ts";

function placeOf({ stack, name, operands }: ProcessView): string {
  const statement = stack.at(-1);
  return statement ? `line ${statement.line}: ${statement.code}` : `${name} ${operands}`;
}

export function askTurn(context: DialogContext): void {
  const { session, focus } = context;
  if (!session.isProgram) return context.tell("a cron's processes always run in one order");
  const { snapshot, resting } = new EngineAtCursor(session, focus);
  const ready = snapshot.processes.filter(({ state }) => state === "running");
  if (resting || ready.length < 2) return context.tell("no other process is ready to run here");

  function giveTurn({ pid }: ProcessView): void {
    context.show(undefined);
    context.begin(session.giveTurn(focus, pid), () => {
      context.tell(`${pid} has had the next turn. u undoes that, and o saves it.`);
    });
  }

  const stateOf = ({ pid }: ProcessView): string => (pid === snapshot.pid ? "running" : "ready  ");
  const choices = ready.map((process) => ({
    label: `${process.pid}  ${stateOf(process)}  ${placeOf(process)}`,
    choose: () => giveTurn(process),
  }));
  const menu = new Menu({
    title: "Who runs next?",
    introduction: "Choose the process that is to make the next system call.",
    choices: numbered(choices),
    start: ready.findIndex(({ pid }) => pid !== snapshot.pid),
    cancel: () => context.show(undefined),
  });
  context.show(menu);
}
