/**
 * The one way for a guide to refer to an engine's steps and variables, so that the type checker
 * can hold it to them:
 *
 *     const cron = sourceFile("v7/cron.ts");
 *     cron.remark("Sleep if early", { say: ({ i }) => `${i} s to sleep` });
 *
 * If the file has no such step, or no variable `i` is in scope there, the build fails.
 */
import type {
  CallStack,
  FormerStatement,
  FunctionUnits,
  Remark,
  RemarkOn,
  Step,
  Unit,
  Variables,
} from "./guide.ts";

/** The steps and functions of each source file. debugger/compiler/scope-types.ts fills this in. */
// biome-ignore lint/suspicious/noEmptyInterface: the build adds a member for each file
export interface SourceFiles {}

export type SourcePath = keyof SourceFiles;

export class SourceFile<Steps, Functions> {
  constructor(readonly path: string) {}

  step(name: keyof Steps & string): Step {
    return { file: this.path, name };
  }

  steps(...names: (keyof Steps & string)[]): Step[] {
    return names.map((name) => this.step(name));
  }

  remark<Name extends keyof Steps & string>(name: Name, remark: RemarkOn<Steps[Name]>): Remark {
    // The debugger passes the variables of this very step, so they have the types that it has.
    return { ...(remark as RemarkOn<Variables>), step: this.step(name) };
  }

  /** The variables of the innermost call of a function: none if it is not running. */
  variables<Name extends keyof Functions & string>(
    stack: CallStack,
    functionName: Name,
  ): Partial<Functions[Name]> {
    return (stack.variablesOf(this.path, functionName) ?? {}) as Partial<Functions[Name]>;
  }

  units<Name extends keyof Functions & string>(
    functionName: Name,
    units: { readonly [Variable in keyof Functions[Name]]?: Unit },
  ): FunctionUnits {
    return { file: this.path, functionName, units };
  }

  /** For some of its steps, the function and the code by which release 0.1.0 knew them. */
  formerly(
    statements: readonly (readonly [step: keyof Steps & string, name: string, code: string])[],
  ): FormerStatement[] {
    return statements.map(([name, functionName, code]) => ({
      step: this.step(name),
      functionName,
      code,
    }));
  }
}

type Part<File, Name extends string> = File extends Record<Name, infer Found> ? Found : never;

export function sourceFile<Path extends SourcePath>(
  path: Path,
): SourceFile<Part<SourceFiles[Path], "steps">, Part<SourceFiles[Path], "functions">> {
  return new SourceFile(path);
}

/** A list of source files, each of which must exist. */
export function sourcePaths(...paths: SourcePath[]): readonly string[] {
  return paths;
}

/**
 * Makes a test for one kind of object: that it has this member. A guide uses it to find an object
 * among the variables, whatever the variable is called.
 */
export function having<Kind extends object>(
  member: keyof Kind,
): (value: object) => Kind | undefined {
  return (value) => (member in value ? (value as Kind) : undefined);
}

// The types below are for the modules that scope-types.ts writes.

/** The variables at the statement that has this number in its file. */
export interface NumberedScope<Index, Scope> {
  readonly index: Index;
  readonly scope: Scope;
}

type Yielded<Copy> = Copy extends (...args: never[]) => Iterable<infer Each> ? Each : never;
type Numbered<Each, Index> = Each extends NumberedScope<Index, infer Scope> ? Scope : never;
type NamesIn<Scopes> = Scopes extends unknown ? keyof Scopes : never;

/** The variables at one statement of a function. */
export type ScopeAt<Copy, Index> = Numbered<Yielded<Copy>, Index>;

/** The variables at all statements of a function. */
export type AllScopes<Copy, Scopes = ScopeAt<Copy, number>> = {
  [Name in NamesIn<Scopes> & string]: Part<Scopes, Name>;
};
