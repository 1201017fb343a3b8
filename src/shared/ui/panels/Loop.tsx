import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const loopPanel: Panel = {
  scope: "engine",
  title: () => "loop",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
