import { Box } from "ink";
import type { ReactElement } from "react";
import type { Prompt } from "../kinds/prompt.ts";
import { Prose } from "./Prose.tsx";
import { TypedLine } from "./TypedLine.tsx";

export function PromptView({ prompt }: { readonly prompt: Prompt }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} gap={1}>
      <Prose text={prompt.description.help} />
      <TypedLine label="> " text={prompt.text} />
      <Prose text={prompt.problem} style="bad" />
    </Box>
  );
}
