/** The topic `users`: every user's table is read, and a job has its owner's rights and no more. */
import { SYSTEM_TABLE } from "../../engine/engine.ts";
import type { Case, CaseQuestion } from "./case.ts";
import { askFile, type CaseMaker, type Details, tableOf } from "./details.ts";

const REAL_USERS: CaseQuestion = {
  kind: "real-users",
  ask: "Who is each job's real user? A job whose real user is root can become root again.",
};

function ownIdentity({ user, file, due, scenario }: Details): Case {
  return {
    scenario: scenario({ crontabs: { [user]: tableOf(`${due(2)} id > ${file}`) } }),
    questions: [askFile(`As which user and group does ${user}'s job run?`, file), REAL_USERS],
  };
}

/** A daemon that gives up root itself, and not in the child, can serve only one user. */
function oneUserAfterAnother({ user, otherUser, file, otherFile, due, scenario }: Details): Case {
  const crontabs = {
    [user]: tableOf(`${due(2)} id > ${file}`),
    [otherUser]: tableOf(`${due(3)} id > ${otherFile}`),
  };
  return {
    scenario: scenario({ crontabs }),
    questions: [
      askFile(`As which user and group does ${user}'s job run?`, file),
      askFile(`As which user and group does ${otherUser}'s job run, a minute later?`, otherFile),
      REAL_USERS,
    ],
  };
}

function secretFile({ user, word, file, otherFile, due, scenario }: Details): Case {
  const crontabs = {
    [user]: tableOf(`${due(2)} cat /etc/secret > ${file} 2>&1`),
    root: tableOf(`${due(3)} cat /etc/secret > ${otherFile} 2>&1`),
  };
  const files = { "/etc/secret": { text: `${word}\n`, mode: "0600" } };
  return {
    scenario: scenario({ crontabs, files }),
    questions: [
      askFile(`What does ${user}'s job get, when it tries a file that only root may read?`, file),
      askFile("What does root's job get from a file that only root may read?", otherFile),
      REAL_USERS,
    ],
  };
}

function systemTable({ user, file, due, scenario }: Details): Case {
  const files = { [SYSTEM_TABLE]: tableOf(`${due(2)} ${user} id > ${file}`) };
  return {
    scenario: scenario({ users: [user], files }),
    questions: [
      askFile(`${SYSTEM_TABLE} names a user on each line. As whom does its job run?`, file),
      REAL_USERS,
    ],
  };
}

/** A table's variables are its owner's to set, so a daemon must not take them for an identity. */
function claimedName({ user, file, due, scenario }: Details): Case {
  const table = tableOf("LOGNAME=root", "USER=root", `${due(2)} id > ${file}`);
  return {
    scenario: scenario({ crontabs: { [user]: table } }),
    questions: [
      askFile(`As whom does ${user}'s job run, whatever its table says?`, file),
      REAL_USERS,
    ],
  };
}

export const USER_CASES: readonly CaseMaker[] = [
  ownIdentity,
  oneUserAfterAnother,
  secretFile,
  systemTable,
  claimedName,
];
