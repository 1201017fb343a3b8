/** The topic `mail`: a job reads the text after its `%`, and what it prints is mailed. */
import type { Case, CaseQuestion } from "./case.ts";
import { askFile, type CaseMaker, type Details, tableOf } from "./details.ts";

/** The numbers up to this one are more text than a pipe holds. */
const MANY_LINES = 15_000;

function askMail(ask: string, ...lines: string[]): CaseQuestion {
  return { kind: "mail", lines, ask };
}

/** The job has ended before its input is written, so the writer gets SIGPIPE. */
function unreadInput({ word, otherWord, due, scenario }: Details): Case {
  const root = tableOf(`${due(2)} echo ${word}%${otherWord}`);
  return {
    scenario: scenario({ crontabs: { root } }),
    questions: [askMail("What mail is sent, when a job ends without reading its input?", word)],
  };
}

function outputAndErrors(details: Details): Case {
  const { user, word, otherWord, due, scenario } = details;
  const table = tableOf(`${due(2)} echo ${word}; echo ${otherWord} >&2`, `${due(3)} true`);
  const ask = "What mail is sent? Output and errors both count, and a silent job has neither.";
  return {
    scenario: scenario({ crontabs: { [user]: table } }),
    questions: [
      askMail(ask, word, otherWord),
      { kind: "mail-without-subject", ask: "How many messages have no Subject: line?" },
    ],
    further: unreadInput(details),
  };
}

function input({ word, otherWord, file, otherFile, due, scenario }: Details): Case {
  const root = tableOf(
    `${due(2)} cat > ${file}%${word}%${otherWord}`,
    `${due(3)} (cat; echo reached the end) > ${otherFile}%${word}`,
  );
  return {
    scenario: scenario({ crontabs: { root } }),
    questions: [
      askFile("What does the job read from its standard input?", file),
      askFile("Does the job read its input, and then come to the end of it?", otherFile),
    ],
  };
}

function chosenRecipient({ user, word, otherWord, due, scenario }: Details): Case {
  const root = tableOf(
    `MAILTO=${user}`,
    `${due(2)} echo ${word}`,
    'MAILTO=""',
    `${due(3)} echo ${otherWord}`,
  );
  return {
    scenario: scenario({ users: [user], crontabs: { root } }),
    questions: [askMail("Who is sent the output? MAILTO can change that.", word, otherWord)],
  };
}

/** A daemon that waits for the job before it reads the pipe waits for ever. */
function fullPipe({ word, due, scenario }: Details): Case {
  const root = tableOf(`${due(2)} seq ${MANY_LINES}; echo ${word}`);
  const ask = "What mail is sent, when a job prints more than a pipe holds?";
  return {
    scenario: scenario({ crontabs: { root } }),
    questions: [askMail(ask, "1", String(MANY_LINES), word)],
  };
}

/** A daemon that reads the pipe itself is not there to start the next job. */
function slowJob({ word, otherWord, file, due, scenario }: Details): Case {
  const root = tableOf(
    `${due(2)} echo ${word}; sleep 150; echo ${otherWord}`,
    `${due(3)} date -Iminutes > ${file}`,
  );
  return {
    scenario: scenario({ duration: "7m", crontabs: { root } }),
    questions: [
      askMail("What mail is sent, when a job pauses between two lines?", word, otherWord),
      askFile("When does a job start, if an earlier one is still running?", file),
    ],
  };
}

export const MAIL_CASES: readonly CaseMaker[] = [
  outputAndErrors,
  input,
  chosenRecipient,
  fullPipe,
  slowJob,
];
