/** anacron's table is often taken for a crontab, since it lives beside them and looks like one. */
import { jobLines } from "./table-text.ts";

/** A period in days or as an @ word, a delay in minutes, the job's name, and then a command. */
const ANACRON_JOB = /^\s*([1-9]\d*|@[a-z]+)\s+\d+\s+[a-z][\w.-]*\s+\S/i;

/** Whether most of a table's jobs are written for anacron. */
export function isAnacrontab(text: string): boolean {
  const jobs = jobLines("", text);
  const anacronJobs = jobs.filter((job) => ANACRON_JOB.test(job.text));
  return anacronJobs.length > jobs.length / 2;
}
