import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const filesPanel: Panel = {
  scope: "engine",
  title: () => "files",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
