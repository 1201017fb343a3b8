/** The program that `cronology mark` starts for each submission. */
import * as library from "./index.ts";
import { serve } from "./shared/cli/marking/serve.ts";

await serve(library);
