import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const variablesPanel: Panel = {
  scope: "engine",
  title: () => "variables",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
