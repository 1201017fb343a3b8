import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const ranPanel: Panel = {
  scope: "run",
  title: () => "ran",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
