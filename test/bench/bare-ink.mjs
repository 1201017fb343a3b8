// The least that Ink can do for a key: one frame of ready-styled rows, the size of the terminal.
import { Box, render, Text } from "ink";
import { createElement } from "react";

const { columns, rows } = process.stdout;
const word = (number) => `\u001b[3${number % 7}m${String(number).padEnd(20, ".")}\u001b[39m`;
const line = (number) =>
  Array.from({ length: columns / 20 }, (_, index) => word(number * 8 + index)).join("");
const frame = (count) =>
  createElement(
    Box,
    { flexDirection: "column" },
    Array.from({ length: rows - 1 }, (_, row) =>
      createElement(Text, { key: row }, line(count * rows + row)),
    ),
  );

let count = 0;
const ink = render(frame(count), { maxFps: 1000 });
process.stdin.setRawMode(true).on("data", () => ink.rerender(frame(++count)));
