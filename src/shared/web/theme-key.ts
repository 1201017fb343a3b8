/** The key under which a browser stores the reader's choice of light or dark. */
export const THEME_KEY = "cronology-theme";
