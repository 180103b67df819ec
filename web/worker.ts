// Searches off the page's thread, so that nothing freezes it.
import type { Answer, Engine, Question } from "./protocol";

export function serve(engine: Promise<Engine>): void {
  const loaded = engine.then(({ Searcher }) => new Searcher());
  let latest = 0;

  self.onmessage = async ({ data: { id, setup } }: MessageEvent<Question>): Promise<void> => {
    latest = id;
    const send = (answer: Answer): void => postMessage({ id, answer });
    const stillWanted = (): Promise<boolean> =>
      new Promise((resolve) => setTimeout(() => resolve(id === latest)));
    try {
      const searcher = await loaded;
      if (!(await stillWanted())) return;
      const hints = searcher.hints(setup);
      send(hints);
      while (!("error" in hints) && (await stillWanted())) {
        const chart = searcher.chart(setup);
        if (chart) return send(chart);
      }
    } catch (failure) {
      send({ error: `this browser could not run the solver (${failure})` });
    }
  };
}
