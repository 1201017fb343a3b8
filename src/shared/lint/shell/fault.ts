/** What the rules on a job's command report. */
export interface CommandFault {
  readonly rule: string;
  /** Where it is in the command that the shell is given, counted from 0. */
  readonly index: number;
  readonly message: string;
  readonly mend: string;
  /** Whether it keeps the job from working on every system. */
  readonly isFatal: boolean;
}
