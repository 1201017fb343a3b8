/** Marks each of a list of submissions, as many at once as there are cores. */
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Borrowed, type Candidate, type Model, mark, noMarks, Stopped } from "../../course/mark.ts";
import { diagnose, type FaultFinder } from "../../course/marking/diagnose.ts";
import { copyFinder, type Likeness } from "../../course/marking/likeness.ts";
import { observe } from "../../course/marking/observe.ts";
import type { CaseSet } from "../../course/marking/topics.ts";
import type { Engine } from "../../engine/engine.ts";
import type { MarkedSubmission } from "../../formats/marks.ts";
import { compileOwnEngine } from "../own-engine/compile.ts";
import type { CompiledEngine } from "../own-engine/compiled.ts";
import { findSubmittedModule, isFolder } from "./class-folder.ts";
import { refuseBuiltInDaemons, refuseOthersFiles } from "./own-files.ts";
import {
  type Confinement,
  GARBLED,
  SubmissionProcess,
  stopSubmissionsAtExit,
} from "./submission-process.ts";

export interface Submission {
  /** A path, or a built-in engine's name. */
  readonly path: string;
  /** The built-in engine, if it is one. That needs no process of its own. */
  readonly builtIn: Engine | undefined;
}

export interface Marking {
  readonly set: CaseSet;
  readonly model: Model;
  /** The model's path, if it is a module. */
  readonly modelPath: string | undefined;
  readonly engines: readonly Engine[];
  readonly confinement: Confinement;
  /** Is told how much of the work is done, from 0 to 1. */
  onProgress(done: number): void;
}

async function compile(path: string, runner: URL): Promise<CompiledEngine> {
  try {
    const module = await findSubmittedModule(path);
    // The built daemons have probes already, and cannot be compiled with more.
    refuseBuiltInDaemons(await compileOwnEngine(module, { probes: false }), runner);
    return await compileOwnEngine(module, { probes: true });
  } catch (error) {
    if (error instanceof Stopped) throw error;
    throw new Stopped(error instanceof Error ? error.message : String(error));
  }
}

/** Returns the name that the engine gives itself. */
async function load(child: SubmissionProcess, compiled: CompiledEngine): Promise<string> {
  const reply = await child.ask({ load: compiled });
  if (reply.kind === "loaded") return reply.name;
  throw reply.kind === "borrowed" ? new Borrowed() : new Stopped(GARBLED);
}

function candidateIn(child: SubmissionProcess): Candidate {
  return async (asked) => {
    const reply = await child.ask({ run: asked });
    if (reply.kind === "borrowed") throw new Borrowed();
    if (reply.kind === "answers" && reply.answers.length === asked.questions.length) {
      return reply.answers;
    }
    throw new Stopped(GARBLED);
  };
}

function faultFinderIn(child: SubmissionProcess): FaultFinder {
  return async (search) => {
    const reply = await child.ask({ findFaults: search });
    return reply.kind === "faults" ? reply.faults : [];
  };
}

function builtInCandidate(engine: Engine): Candidate {
  return async (asked) => {
    // The other submissions' replies, and Ctrl-C, are heard only when the event loop has a turn.
    await setImmediate();
    return observe(asked, engine);
  };
}

export class ClassMarker {
  private readonly findCopy: (sources: readonly string[]) => Likeness | undefined;
  /** For each submission that has been begun, how many of its cases are done. */
  private readonly casesDone = new Map<Submission, number>();

  constructor(
    private readonly submissions: readonly Submission[],
    private readonly marking: Marking,
  ) {
    this.findCopy = copyFinder(marking.engines);
  }

  /** The results are in the order of the list. */
  async markAll(): Promise<MarkedSubmission[]> {
    stopSubmissionsAtExit();
    const marked: MarkedSubmission[] = [];
    // The workers share one iterator, so each takes the next submission that nobody has begun.
    const waiting = this.submissions.entries();
    const workers = Array.from({ length: availableParallelism() }, async () => {
      for (const [index, submission] of waiting) {
        marked[index] = await this.markOne(submission);
        this.advance(submission, Infinity);
      }
    });
    await Promise.all(workers);
    return marked;
  }

  private advance(submission: Submission, cases: number): void {
    const { set, onProgress } = this.marking;
    const before = this.casesDone.get(submission) ?? 0;
    this.casesDone.set(submission, Math.min(before + cases, set.cases.length));
    const done = [...this.casesDone.values()].reduce((sum, each) => sum + each);
    onProgress(done / (set.cases.length * this.submissions.length));
  }

  private async markOne(submission: Submission): Promise<MarkedSubmission> {
    const { path, builtIn } = submission;
    const { set, model, confinement } = this.marking;
    const onCase = (): void => this.advance(submission, 1);
    if (builtIn) {
      const candidate = builtInCandidate(builtIn);
      const marks = await mark(set, candidate, model, onCase);
      return {
        ...marks,
        diagnosis: await diagnose(marks, candidate, model, async () => []),
        path,
        module: path,
        name: builtIn.name,
        likeness: undefined,
        isMarked: true,
      };
    }

    let likeness: Likeness | undefined;
    let child: SubmissionProcess | undefined;
    try {
      const compiled = await compile(path, confinement.runner);
      if (!confinement.trusted) refuseOthersFiles(compiled, path, this.otherModules(path));
      likeness = this.findCopy(compiled.files.map((file) => readFileSync(file, "utf8")));
      child = new SubmissionProcess(confinement);
      const name = await load(child, compiled);
      const marks = await mark(set, candidateIn(child), model, onCase);
      const diagnosis = await diagnose(marks, candidateIn(child), model, faultFinderIn(child));
      const module = isFolder(path) ? compiled.entry : path;
      return { ...marks, diagnosis, path, module, name, likeness, isMarked: true };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      // Borrowing earns 0. Whatever else stops it before its first case leaves it unmarked.
      const isMarked = error instanceof Borrowed;
      return { ...noMarks(set, error.message), path, module: path, name: path, likeness, isMarked };
    } finally {
      child?.stop("it has been marked");
    }
  }

  /** The paths of the other submissions that are modules, and the model's if it is one. */
  private otherModules(path: string): string[] {
    const { modelPath } = this.marking;
    const modules = this.submissions.filter(({ builtIn }) => !builtIn).map((each) => each.path);
    if (modelPath) modules.push(modelPath);
    return modules.filter((each) => each !== path);
  }
}
