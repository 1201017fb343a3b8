import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const lifelinesPanel: Panel = {
  scope: "engine",
  title: () => "lifelines",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
