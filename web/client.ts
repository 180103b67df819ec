import source from "worker.txt";
import type { Answer, Request } from "./protocol";

// A Blob, because a page from file:// may load no other script as a worker.
const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
const waiting: ((answer: Answer) => void)[] = [];
worker.onmessage = ({ data }: MessageEvent<Answer>): void => waiting.shift()?.(data);

/** The answers come in the order of the requests. */
export function ask(request: Request): Promise<Answer> {
  worker.postMessage(request);
  return new Promise((resolve) => waiting.push(resolve));
}

export function isBusy(): boolean {
  return waiting.length > 0;
}
