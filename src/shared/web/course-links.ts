/** What a lesson's page knows of the site round it. */

export interface PageLink {
  readonly title: string;
  readonly href: string;
}

export interface CourseLinks {
  /** The lesson's own name, under which the reader's progress is kept. */
  readonly name: string;
  readonly list: PageLink;
  readonly chapter: PageLink | undefined;
  readonly next: PageLink | undefined;
  /** The page that does each command's job, or else describes it, by the command's name. */
  readonly commands: Readonly<Record<string, string>>;
}

/** Finds a command in a lesson's text, and captures its name. */
export const COMMAND_IN_TEXT = /\bcronology ([a-z]+)/g;
