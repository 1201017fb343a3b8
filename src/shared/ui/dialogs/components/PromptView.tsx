import { Box } from "ink";
import type { ReactElement } from "react";
import type { Prompt } from "../kinds/prompt.ts";
import { Entry } from "./Entry.tsx";
import { Prose } from "./Prose.tsx";

export function PromptView({ prompt }: { readonly prompt: Prompt }): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={0} gap={1}>
      <Prose text={prompt.description.help} />
      <Entry label="> " text={prompt.text} />
      <Prose text={prompt.problem} style="bad" />
    </Box>
  );
}
