// The examples, as cards to choose from.
import { useEffect, useState } from "preact/hooks";
import { am, briefly, examples } from "./library.js";
import { Button } from "./widgets.js";

const FIRST = "kitchen-table";

interface Card {
  name: string;
  title: string;
  ruleset: string;
  rank: number;
  picture?: string;
}

/** By ruleset, and within one the smallest first, but for the one to begin with. */
function cardOf([name, scenario]: [string, string]): Card {
  return briefly(am.game({ scenario, seed: 0 }), (game) => {
    const { title, piece_count } = game.summary;
    const ruleset = game.rules.name;
    const rank = name === FIRST ? -1 : 1000 * am.rulesets.indexOf(ruleset) + (piece_count || 999);
    return { name, title, ruleset, rank };
  });
}

let cards: Card[] | undefined;

export function Gallery({ choose }: { choose: (name: string) => unknown }) {
  cards ??= Object.entries(examples)
    .map(cardOf)
    .sort((a, b) => a.rank - b.rank);

  // Pictures are slow to paint, so they come one at a time, and the page answers meanwhile.
  const [painted, setPainted] = useState(0);
  useEffect(() => {
    const next = cards?.[painted];
    if (!next) return;
    const timer = setTimeout(() => {
      next.picture ??= briefly(am.game({ scenario: examples[next.name], seed: 0 }), (game) =>
        game.svg(),
      );
      setPainted(painted + 1);
    }, 100);
    return () => clearTimeout(timer);
  }, [painted]);

  return (
    <div class="gallery">
      {cards.map(({ name, title, ruleset, picture = "" }, i) => (
        <Button key={name} do={() => choose(name)}>
          <div class="picture">
            {i < painted && (
              <img src={`data:image/svg+xml,${encodeURIComponent(picture)}`} alt="" />
            )}
          </div>
          <b>{title || name}</b>
          <span>{ruleset}</span>
        </Button>
      ))}
    </div>
  );
}
