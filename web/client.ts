// Asks the worker. Only the newest question is ever answered.
import { sameDeal } from "./game";
import type { Answer, Question, Setup } from "./protocol";

let script = "";
let worker: Worker | undefined;
let asked = 0;
/** The game that the worker is still busy with. */
let unanswered: Setup | undefined;

/** As a Blob, because a page from file:// may load no other script as a worker. */
export function useScript(source: string): void {
  script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  worker = new Worker(script);
}

export function search(setup: Setup, listen: (answer: Answer) => void): void {
  // What the worker finds out about the same deal is still of use, so then it may go on.
  if (!worker || (unanswered && !sameDeal(unanswered, setup))) {
    worker?.terminate();
    worker = new Worker(script);
  }
  unanswered = setup;
  const question: Question = { id: ++asked, setup };
  worker.onmessage = ({ data: { id, answer } }: MessageEvent<{ id: number; answer: Answer }>) => {
    if (id !== asked) return;
    if (!("values" in answer)) unanswered = undefined;
    listen(answer);
  };
  worker.onerror = () => listen({ error: "this browser could not start the solver" });
  worker.postMessage(question);
}
