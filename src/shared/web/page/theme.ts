/** Light or dark. The choice is an attribute of <html>, which the site's pages share. */
import { THEME_KEY } from "../theme-key.ts";

export type ThemeName = "light" | "dark";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function currentTheme(): ThemeName {
  const chosen = root.dataset.theme;
  if (chosen === "light" || chosen === "dark") return chosen;
  return systemIsDark.matches ? "dark" : "light";
}

/** Takes up the choice of an earlier visit. */
export function restoreTheme(): void {
  try {
    const stored = localStorage.getItem(THEME_KEY);
    if (stored) root.dataset.theme = stored;
  } catch {
    // A sandboxed frame has no storage, and follows the system.
  }
}

export function switchTheme(): void {
  const other = currentTheme() === "dark" ? "light" : "dark";
  root.dataset.theme = other;
  try {
    localStorage.setItem(THEME_KEY, other);
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
}

/** Calls `apply` now, and whenever the theme changes, until `signal` is aborted. */
export function followTheme(apply: (theme: ThemeName) => void, signal: AbortSignal): void {
  const update = (): void => apply(currentTheme());
  const observer = new MutationObserver(update);
  observer.observe(root, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
  systemIsDark.addEventListener("change", update, { signal });
  update();
}
