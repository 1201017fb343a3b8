import { Box } from "ink";
import type { ReactElement } from "react";
import type { TextPage } from "../kinds/page.ts";
import { Clipped } from "./Clipped.tsx";
import { Sections } from "./Prose.tsx";

const NARROWEST_COLUMN = 38;
const WIDEST_COLUMN = 48;

interface PageViewProps {
  readonly page: TextPage;
  readonly width: number;
  readonly height: number;
}

export function PageView({ page, width, height }: PageViewProps): ReactElement {
  const { columns } = page.description;
  const share = Math.floor(width / columns.length);
  const isSideBySide = columns.length > 1 && share >= NARROWEST_COLUMN;
  const columnWidth = isSideBySide ? Math.min(share, WIDEST_COLUMN) : width;
  return (
    <Clipped height={height} scroll={page.scroll} onMeasure={(most) => page.limitScroll(most)}>
      <Box flexDirection={isSideBySide ? "row" : "column"}>
        {columns.map((sections, index) => (
          <Box key={index} flexDirection="column" width={columnWidth}>
            <Sections sections={sections} />
          </Box>
        ))}
      </Box>
    </Clipped>
  );
}
