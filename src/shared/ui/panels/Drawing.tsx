import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const drawingPanel: Panel = {
  scope: "engine",
  title: () => "drawing",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
