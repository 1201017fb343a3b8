/** The topic `environment`: the directory in which a job starts, its variables and its shell. */
import type { Case } from "./case.ts";
import { askFile, type CaseMaker, type Details, tableOf } from "./details.ts";

function homeDirectory({ user, file, otherFile, due, scenario }: Details): Case {
  const crontabs = {
    root: tableOf(`${due(2)} pwd > ${file}`),
    [user]: tableOf(`${due(2)} pwd > ${otherFile}`),
  };
  return {
    scenario: scenario({ crontabs }),
    questions: [
      askFile("In which directory does root's job start?", file),
      askFile(`In which directory does ${user}'s job start?`, otherFile),
    ],
  };
}

function usualVariables({ user, file, due, scenario }: Details): Case {
  const command = `echo "HOME=$HOME LOGNAME=$LOGNAME SHELL=$SHELL PATH=$PATH" > ${file}`;
  return {
    scenario: scenario({ crontabs: { [user]: tableOf(`${due(2)} ${command}`) } }),
    questions: [askFile(`Which variables is ${user}'s job given?`, file)],
  };
}

function reachOfVariable({ user, otherUser, word, file, otherFile, due, scenario }: Details): Case {
  const show = 'echo "NAME=$NAME"';
  const crontabs = {
    [user]: tableOf(`${due(2)} ${show} >> ${file}`, `NAME=${word}`, `${due(3)} ${show} >> ${file}`),
    [otherUser]: tableOf(`${due(4)} ${show} > ${otherFile}`),
  };
  return {
    scenario: scenario({ crontabs }),
    questions: [
      askFile(`Which of ${user}'s jobs see a variable that the table sets?`, file),
      askFile(`Does ${otherUser}'s job see a variable from another user's table?`, otherFile),
    ],
  };
}

function chosenHome({ file, due, scenario }: Details): Case {
  return {
    scenario: scenario({ crontabs: { root: tableOf("HOME=/var/tmp", `${due(2)} pwd > ${file}`) } }),
    questions: [askFile("In which directory does the job start?", file)],
  };
}

/** Bash sets `UID`, and /bin/sh does not. */
function chosenShell({ file, due, scenario }: Details): Case {
  const command = `if [ -n "$UID" ]; then echo bash; else echo sh; fi > ${file}`;
  return {
    scenario: scenario({ crontabs: { root: tableOf("SHELL=/bin/bash", `${due(2)} ${command}`) } }),
    questions: [askFile("Which shell runs the command?", file)],
  };
}

export const ENVIRONMENT_CASES: readonly CaseMaker[] = [
  homeDirectory,
  usualVariables,
  reachOfVariable,
  chosenHome,
  chosenShell,
];
