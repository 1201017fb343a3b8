/** Every panel, by the name that a lesson knows it by. */

import type { PanelName } from "../../course/panels.ts";
import { callsPanel } from "./Calls.tsx";
import { clocksPanel } from "./Clocks.tsx";
import { codePanel } from "./Code.tsx";
import { consolePanel } from "./Console.tsx";
import { costsPanel } from "./Costs.tsx";
import { descriptorsPanel } from "./Descriptors.tsx";
import { drawingPanel } from "./Drawing.tsx";
import { filesPanel } from "./Files.tsx";
import { lifelinesPanel } from "./Lifelines.tsx";
import { logPanel } from "./Log.tsx";
import { loopPanel } from "./Loop.tsx";
import { mailPanel } from "./Mail.tsx";
import { notesPanel } from "./Notes.tsx";
import { outcomesPanel } from "./Outcomes.tsx";
import { processesPanel } from "./Processes.tsx";
import { programPanel } from "./Program.tsx";
import type { Panel } from "./panel.ts";
import { ranPanel } from "./Ran.tsx";
import { rulerPanel } from "./Ruler.tsx";
import { signalsPanel } from "./Signals.tsx";
import { statementPanel } from "./Statement.tsx";
import { tablePanel } from "./Table.tsx";
import { variablesPanel } from "./Variables.tsx";

/** Rows that no panel wants go to the first of these that is on the stage and has a border. */
export const PANELS: Readonly<Record<PanelName, Panel>> = {
  program: programPanel,
  code: codePanel,
  calls: callsPanel,
  log: logPanel,
  mail: mailPanel,
  files: filesPanel,
  lifelines: lifelinesPanel,
  processes: processesPanel,
  drawing: drawingPanel,
  ran: ranPanel,
  console: consolePanel,
  outcomes: outcomesPanel,
  loop: loopPanel,
  costs: costsPanel,
  descriptors: descriptorsPanel,
  signals: signalsPanel,
  clocks: clocksPanel,
  variables: variablesPanel,
  statement: statementPanel,
  notes: notesPanel,
  table: tablePanel,
  ruler: rulerPanel,
};
