// The modules that scripts/build-web makes.

declare module "engine.js" {
  interface Session {
    ask(request: import("./protocol").Request): import("./protocol").Answer;
  }
  export default function load(): Promise<{ Session: new () => Session }>;
}

declare module "worker.txt" {
  const source: string;
  export default source;
}
