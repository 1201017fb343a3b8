import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { findChromium } from "./chromium.js";
import { addressOf, folderOf, openPage } from "./harness.js";

function open(text) {
  return openPage(addressOf(folderOf([{ path: "page.html", text }]), "page.html"));
}

test("a quiet page passes", async () => {
  const page = await open("<h1>Quiet</h1>");
  expect(await page.textContent("h1")).toBe("Quiet");
});

test.fails("a console error fails the test", async () => {
  await open("<script>console.error('wrong')</script>");
});

test.fails("an uncaught exception fails the test", async () => {
  await open("<script>throw new Error('wrong')</script>");
});

test.fails("a request to a server that the test did not open fails the test", async () => {
  const server = createServer((_request, response) => response.end());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  await open(`<script src="http://127.0.0.1:${server.address().port}/"></script>`);
});

test("a missing browser is explained", () => {
  const empty = folderOf();
  expect(() => findChromium({ PATH: empty })).toThrow("set CHROMIUM to its full path");
  expect(() => findChromium({ CHROMIUM: `${empty}/none` })).toThrow("which is not a program");
});
