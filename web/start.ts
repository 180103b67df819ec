// This one script is both the page and its worker, so that the file holds the engine only once.
import load from "engine.js";
import { useScript } from "./client";
import { serve } from "./worker";

if (typeof document === "undefined") {
  serve(load());
} else {
  useScript(document.currentScript?.textContent ?? "");
  import("./main").then(({ main }) => main(load()));
}
