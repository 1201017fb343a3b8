/** Light or dark. The choice is an attribute of <html>, which the site's pages share. */
import { THEME_KEY } from "../storage-keys.ts";
import { recall, remember } from "./storage.ts";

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
  const stored = recall(THEME_KEY);
  if (stored) root.dataset.theme = stored;
}

export function switchTheme(): void {
  const other = currentTheme() === "dark" ? "light" : "dark";
  root.dataset.theme = other;
  remember(THEME_KEY, other);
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
