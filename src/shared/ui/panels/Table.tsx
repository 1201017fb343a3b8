import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const tablePanel: Panel = {
  scope: "run",
  title: () => "table",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
