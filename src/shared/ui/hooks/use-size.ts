import { useStdout } from "ink";
import { useCallback, useSyncExternalStore } from "react";

/** The terminal's size. The component is drawn again when it changes. */
export function useSize(): { readonly width: number; readonly height: number } {
  const { stdout } = useStdout();
  const subscribe = useCallback(
    (onResize: () => void) => {
      stdout.on("resize", onResize);
      return () => stdout.off("resize", onResize);
    },
    [stdout],
  );
  const width = useSyncExternalStore(subscribe, () => stdout.columns);
  const height = useSyncExternalStore(subscribe, () => stdout.rows);
  return { width, height };
}
