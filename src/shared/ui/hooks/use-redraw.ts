import { useCallback, useReducer, useRef } from "react";

/**
 * Gives a function that draws the component again, for state that is kept outside React. Calls
 * that come together, as for a burst of keys, get one frame.
 */
export function useRedraw(): () => void {
  const [, countFrame] = useReducer((frames: number) => frames + 1, 0);
  return useOncePerBurst(countFrame);
}

/** Gives a function that calls `action` once, when the code that is running now has finished. */
export function useOncePerBurst(action: () => void): () => void {
  const isDue = useRef(false);
  return useCallback(() => {
    if (isDue.current) return;
    isDue.current = true;
    queueMicrotask(() => {
      isDue.current = false;
      action();
    });
  }, [action]);
}
