import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const processesPanel: Panel = {
  scope: "engine",
  title: () => "processes",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
