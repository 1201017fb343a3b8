/** The Web Worker of a page. Ink, the engines and all long work run here. */
import { engines } from "./engines.ts";
import { serveStepper } from "./shared/web/worker/serve-stepper.ts";

serveStepper(engines);
