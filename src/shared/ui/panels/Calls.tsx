import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const callsPanel: Panel = {
  scope: "engine",
  title: () => "calls",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
