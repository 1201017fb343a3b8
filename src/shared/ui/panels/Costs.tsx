import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const costsPanel: Panel = {
  scope: "run",
  title: () => "costs",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
