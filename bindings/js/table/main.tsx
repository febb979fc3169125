// The page: its three uses, and the battle that is in hand.
import { render } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../src/index.js";
import { Battle, PERSON, type Seating } from "./battle.js";
import { Design } from "./design.js";
import { bytesOf, keep, kept, openGame } from "./files.js";
import { Floor } from "./floor.js";
import { Gallery } from "./gallery.js";
import { am, examples, start } from "./library.js";
import { dismiss, withOwnDice } from "./notices.js";
import { Play } from "./play.js";
import { Seats } from "./seats.js";
import { Button, Dialog, OpenFile } from "./widgets.js";

const USES = { play: "Play", design: "Design", floor: "Real floor" };
type Use = keyof typeof USES;

function Setup({
  game,
  begin,
  close,
}: {
  game: Game;
  begin: (seating: Seating) => void;
  close: () => void;
}) {
  const [{ title, sides }] = useState(() => game.position());
  const [colors] = useState(() => game.scene().frame?.sides ?? []);
  const seats = sides.map(({ bot }, i) => (i ? bot : PERSON));
  const [seating, setSeating] = useState<Seating>({ seats, dice: "none" });
  const go = async () => {
    if (!game.summary.started && seating.dice === "none") game.start();
    if (game.summary.started || (await withOwnDice("Who goes first?", (dice) => game.start(dice))))
      begin(seating);
  };
  return (
    <Dialog title={title ?? "A battle"} close={close}>
      <Seats sides={colors} seating={seating} set={setSeating} />
      <div class="row">
        <Button do={close}>Cancel</Button>
        <Button class="main last" do={go}>
          Begin
        </Button>
      </div>
    </Dialog>
  );
}

function App() {
  const [use, setUse] = useState<Use>(
    () => kept("use", (stored: Use) => stored in USES && stored) || "play",
  );
  const [battle, setBattle] = useState(Battle.revive);
  const [choosing, setChoosing] = useState(false);
  const [offered, setOffered] = useState<Game | null>(null);

  const turnTo = (next: Use) => {
    dismiss();
    keep("use", () => next);
    setUse(next);
  };
  const decline = () => {
    offered?.free();
    setOffered(null);
  };
  // The old battle is left to the collector, since it may still be on the screen.
  const begin = (seating: Seating) => {
    battle?.stop();
    setBattle(new Battle(offered as Game, seating));
    setOffered(null);
    setChoosing(false);
    turnTo("play");
  };
  const open = async (file: File) => setOffered(openGame(await bytesOf(file), file.name));

  const chooser = (
    <main class="page stack">
      <h1>Choose a battle</h1>
      <div class="row">
        <p class="faint grow">Take a side against a bot or a friend. Nothing leaves this device.</p>
        {battle && <Button do={() => setChoosing(false)}>Back to the battle</Button>}
        <OpenFile label="Open a scenario, save or log" open={open} />
      </div>
      <Gallery choose={(name) => setOffered(am.game({ scenario: examples[name], name }))} />
    </main>
  );
  return (
    <>
      <nav aria-label="Uses">
        <b>Army Men</b>
        {Object.entries(USES).map(([name, words]) => (
          <Button key={name} pressed={use === name} do={() => turnTo(name as Use)}>
            {words}
          </Button>
        ))}
      </nav>
      {use === "play" &&
        (battle && !choosing ? (
          <Play key={battle} battle={battle} leave={() => setChoosing(true)} />
        ) : (
          chooser
        ))}
      {use === "design" && <Design play={setOffered} />}
      {use === "floor" && <Floor />}
      {offered && <Setup game={offered} begin={begin} close={decline} />}
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
start().then(
  () => render(<App />, root),
  (error) => root.append(`This browser cannot run the table: ${error}`),
);
