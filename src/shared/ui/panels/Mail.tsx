import { Text } from "ink";
import type { Panel } from "./panel.ts";

export const mailPanel: Panel = {
  scope: "engine",
  title: () => "mail",
  rows: () => 1,
  Component: () => <Text> </Text>,
};
