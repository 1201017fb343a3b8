import { expect, test } from "vitest";
import { shellQuote } from "../../../src/shared/userland/quote.ts";
import { shell } from "../../helpers.js";

test.each(["", "plain", "two  words", "it's", "''", '"$HOME" `id` \\', "/*; ~ #", "a\nb"])(
  "the shell reads the quoted %j back as one word",
  (text) => {
    const { stdout } = shell(`set -- ${shellQuote(text)}; printf '%s:%s' $# "$1"`);
    expect(stdout).toBe(`1:${text}`);
  },
);
