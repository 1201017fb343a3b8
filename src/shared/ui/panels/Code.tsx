import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const codePanel: Panel = {
  scope: "engine",
  title: () => "code",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
