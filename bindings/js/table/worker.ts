// Fights one shard of a simulation, away from the page, and reports as it goes.
import { Armymen } from "../src/library.js";
import type { Batch, Tally } from "../src/simulation.js";

export interface Shard extends Batch {
  module: WebAssembly.Module;
  scenario: string;
}

/** `lasting` has the number of battles that ended in each turn. */
export type Report = { tally: Tally; lasting: number[] } | { failure: string };

const report = (news: Report) => postMessage(news);

self.onmessage = async ({ data: { module, scenario, ...batch } }: MessageEvent<Shard>) => {
  try {
    const am = await Armymen.start(module);
    const simulation = am.simulation(am.game({ scenario }), batch);
    for (let over = false; !over; ) {
      const until = performance.now() + 150;
      while (!over && performance.now() < until) over = simulation.run(50);
      const tally = simulation.tally();
      const lasting = Array.from({ length: tally.longest + 1 }, (_, turn) =>
        simulation.lasting(turn),
      );
      report({ tally, lasting });
    }
  } catch (error) {
    report({ failure: (error as Error).message });
  }
};
