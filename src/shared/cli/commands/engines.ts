import { familyJson, familyTreePage } from "../../formats/family.ts";
import { jsonDocument } from "../../formats/json.ts";
import { formatOption } from "../options.ts";
import { outputWidth, write } from "../output.ts";
import { printPage } from "../print-page.ts";
import { defineSubcommand } from "../subcommand.ts";
import { withOptions } from "../usage.ts";

export const enginesCommand = defineSubcommand({
  command: "engines",
  describe: "Draw the family tree",
  builder: (parser) => withOptions(parser, { format: formatOption("text", "json") }),

  handler({ format }, { engines }) {
    if (format === "json") return write(jsonDocument(familyJson(engines)));
    return printPage(familyTreePage(engines, outputWidth()));
  },
});
