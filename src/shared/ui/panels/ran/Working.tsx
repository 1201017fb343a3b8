import { Text } from "ink";
import type { ReactElement } from "react";

/** Stands in for a timeline until the engines have been run to the end of its window. */
export function Working(): ReactElement {
  return (
    <Text dimColor wrap="truncate">
      working out the timeline
    </Text>
  );
}
