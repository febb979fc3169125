// "Is it fair?": the bots fight a draft many times in workers, and the page plots who won.
import { useEffect, useState } from "preact/hooks";
import type { Colors } from "#pictures/stage.js";
import type { Tally } from "../src/index.js";
import type { Draft } from "./draft.js";
import { am, percent } from "./library.js";
import { notify } from "./notices.js";
import { Button, Emblem, Select } from "./widgets.js";
import type { Report, Shard } from "./worker.js";

/** The bundler fills this with worker.ts. */
declare const WORKER: string;

type Progress = { tally: Tally; lasting: number[] };

/** Gives the way to stop it. The seed is fixed, so the same draft always gets the same answer. */
function simulate(scenario: string, battles: number, hear: (all: Progress[] | null) => void) {
  const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 8);
  const source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  const reports: Progress[] = [];
  const fail = (words: string) => {
    notify(words);
    hear(null);
  };
  const workers = Array.from({ length: count }, (_, i) => {
    const worker = new Worker(source);
    const [first, end] = [i, i + 1].map((n) => Math.floor((battles * n) / count));
    worker.onerror = () => fail("This browser would not start a worker.");
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("failure" in data) return fail(data.failure);
      reports[i] = data;
      hear(reports.filter(Boolean));
    };
    worker.postMessage({
      module: am.module,
      scenario,
      first,
      battles: end - first,
      seed: 1,
    } satisfies Shard);
    return worker;
  });
  return () => {
    for (const worker of workers) worker.terminate();
    URL.revokeObjectURL(source);
  };
}

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
const MOST_BARS = 30;

function Lengths({ all }: { all: Progress[] }) {
  const longest = Math.max(...all.map(({ tally }) => tally.longest));
  const wide = Math.ceil(longest / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(longest / wide) }, (_, i) =>
    sum(all.flatMap(({ lasting }) => lasting.slice(i * wide + 1, (i + 1) * wide + 1))),
  );
  const [step, tallest] = [300 / bars.length, Math.max(1, ...bars)];
  return (
    <svg
      class="plot"
      viewBox="0 0 300 74"
      role="img"
      aria-label="How many turns the battles lasted"
    >
      {bars.map((count, i) => {
        const height = (60 * count) / tallest;
        return (
          <rect
            key={i}
            x={i * step}
            y={60 - height}
            width={step - 1}
            height={height}
            fill="#9fb98a"
          />
        );
      })}
      <text y="72">turn 1</text>
      <text x="300" y="72" text-anchor="end">
        turn {longest}
      </text>
    </svg>
  );
}

function Results({ all, sides, bots }: { all: Progress[]; sides: Colors[]; bots: string[] }) {
  const total = (read: (tally: Tally) => number) => sum(all.map(({ tally }) => read(tally)));
  const battles = total((tally) => tally.battles);
  const wins = sides.map((_, i) => total((tally) => tally.wins[i]));
  const best = wins.indexOf(Math.max(...wins));
  const decided = sum(wins);
  const favored = decided > 0 && am.estimate(wins[best], decided).low > 1 / sides.length;
  const rows = [
    ...sides.map((side, i) => ({ ...side, count: wins[i] })),
    { name: "draws", color: "#8a8d7c", emblem: "", count: battles - decided },
  ];
  const verdict = favored ? `It favors ${sides[best].name}.` : "No side is clearly ahead.";
  return (
    <>
      <p class="odds">{decided ? verdict : "Nobody wins."}</p>
      <div class="bars">
        {rows.map((row) => {
          const { value, low, high } = am.estimate(row.count, battles);
          return (
            <>
              <span>
                <Emblem side={row} /> {row.name}
              </span>
              <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                <rect width={value} height="1" fill={row.color} />
                <rect x={low} y=".42" width={high - low} height=".16" fill="#fff" />
              </svg>
              <span data-count={row.count}>{percent(value)}</span>
            </>
          );
        })}
      </div>
      <p class="faint">
        {battles} battles between the bots {bots.join(" and ")}. A white line spans the 95%
        interval. They lasted {(total((tally) => tally.turns) / battles).toFixed(1)} turns on
        average:
      </p>
      <Lengths all={all} />
    </>
  );
}

export function Fairness({ draft }: { draft: Draft }) {
  const [battles, setBattles] = useState(400);
  const [running, setRunning] = useState(true);
  const [all, setAll] = useState<Progress[]>([]);
  const done = sum(all.map(({ tally }) => tally.battles));
  const sound = !draft.mistakes.length;
  const bots = draft.scenario.sides.map(({ bot }) => bot ?? "greedy");

  useEffect(() => {
    if (!running || !sound) return;
    setAll([]);
    return simulate(draft.text, battles, (reports) => {
      if (reports) setAll(reports);
      if (!reports || sum(reports.map(({ tally }) => tally.battles)) === battles) setRunning(false);
    });
  }, [running, sound, battles, draft.text]);
  useEffect(() => setRunning(true), [draft.text, battles]);

  if (!sound) return <p class="faint">Mend the mistakes, and the bots will try it.</p>;
  return (
    <section class="card stack" aria-label="Is it fair?">
      <div class="row fields">
        <Select
          label="Battles"
          value={battles}
          choices={["100", "400", "2000", "10000"]}
          set={(n) => setBattles(+n)}
        />
        {done < battles && (
          <Button do={() => setRunning(!running)}>{running ? "Stop" : "Start again"}</Button>
        )}
      </div>
      <progress aria-label="Battles fought" max={battles} value={done} />
      {done > 0 && <Results all={all} sides={draft.scene.frame?.sides ?? []} bots={bots} />}
    </section>
  );
}
