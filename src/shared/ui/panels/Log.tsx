import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const logPanel: Panel = {
  scope: "engine",
  title: () => "log",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
