// Play: the field, the orders and the story of a battle.
import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Player } from "#pictures/player.js";
import { Stage } from "#pictures/stage.js";
import type { Goal, Position } from "../src/index.js";
import type { Battle, Track } from "./battle.js";
import { download } from "./files.js";
import { titled } from "./library.js";
import { GroundMarks, OrderMarks } from "./marks.js";
import { attempt, notify, sentences } from "./notices.js";
import { Orders } from "./orders.js";
import { Panel } from "./panel.js";
import { Seats } from "./seats.js";
import { Button, Dialog, Emblem, Select, useModel } from "./widgets.js";

/** Joins a battle to the player that shows it. */
class Screen {
  readonly player: Player;
  readonly orders: Orders;
  /** The whole battle, while it is being watched again. */
  replay: Track | null = null;
  /** How fast the bots' actions are shown; 0 for at once. */
  pace = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 2;
  #track: Track | null = null;
  #waiting: (() => void)[] = [];

  constructor(
    readonly battle: Battle,
    place: (name: string) => HTMLElement,
  ) {
    const stage = new Stage(place("stage"), battle.track.frame);
    const places = {
      standing: place("standing"),
      story: place("story"),
      controls: place("controls"),
    };
    this.player = new Player(stage, places, sentences);
    this.orders = new Orders(battle, stage);
    stage.onTap = (key, ...rest) => {
      if (this.replay) this.player.seekCause(key);
      else if (this.listens) this.orders.tap(key, ...rest);
    };
    stage.onDrag = (...given) => (this.listens ? this.orders.drag(...given) : undefined);
    this.player.onTurn = () => {
      if (this.#track && !this.replay)
        this.#track.seen = Math.max(this.#track.seen, this.player.index);
      if (!this.player.playing) for (const resume of this.#waiting.splice(0)) resume();
      battle.changed();
    };
    battle.shown = async () => {
      this.follow();
      if (this.player.playing) await new Promise<void>((resume) => this.#waiting.push(resume));
    };
  }

  /** Whether an earlier step is on show. */
  get behind(): boolean {
    return this.player.index < this.player.last;
  }

  get listens(): boolean {
    return this.battle.myGo && !this.replay && !this.behind;
  }

  /** Shows whatever the viewer has not yet seen. */
  follow(): void {
    const { battle, player } = this;
    if (this.replay || (battle.covered && this.#track === battle.track)) return;
    if (this.#track !== battle.track) {
      const track = battle.track;
      this.#track = track;
      this.orders.selected = [];
      this.orders.draft = null;
      player.load(track.steps, battle.catchesUp ? track.seen : track.steps.length - 1);
    }
    if (battle.covered || this.#track.seen === player.last) return;
    player.speed = this.pace * Math.sqrt(player.last - this.#track.seen);
    if (this.pace) player.play();
    else player.seek(player.last);
  }

  async watch(): Promise<void> {
    this.battle.stop();
    this.replay = await this.battle.replay();
    this.player.speed = Number(this.player.places.controls.querySelector("select")?.value);
    this.player.load(this.replay.steps, 0);
    this.player.play();
  }

  resume(): Promise<void> {
    this.replay = this.#track = null;
    this.follow();
    return this.battle.proceed();
  }

  press(event: KeyboardEvent): void {
    const target = event.target as Element;
    const typing = target.closest(
      event.key === "Enter" ? "button, summary, input" : "input, select",
    );
    if (typing || target.closest("dialog") || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (this.replay || "+-=".includes(event.key)) this.player.press(event);
    else if (this.listens && this.orders.press(event.key)) event.preventDefault();
  }
}

function goalInWords({ kind, piece, area, amount, progress }: Goal, position: Position): string {
  const place = position.terrain[(area ?? 0) - 1];
  const where = place?.name ?? place?.kind;
  const words: Record<string, string> = {
    kill: `kill ${position.pieces[(piece ?? 0) - 1]?.label ?? "a marked enemy"}`,
    losses: `cause ${amount} losses`,
    reach: `reach ${where} with ${amount}`,
    hold: `hold ${where} for ${amount} turns (${progress} so far)`,
    survive: `last ${amount} turns`,
  };
  return words[kind] ?? kind;
}

function Status({ screen }: { screen: Screen }) {
  const { battle, player } = screen;
  const { position, awaited } = battle;
  const nameOf = (side: number) => position.sides[side - 1].name;
  const card = (title: string, label?: string, work?: () => unknown) => (
    <section class="card row" aria-label="Where things stand">
      <h2 class="grow">{title}</h2>
      {work && (
        <Button class="main" do={work}>
          {label}
        </Button>
      )}
    </section>
  );
  if (screen.replay) return card("Replay", "Back to the battle", () => screen.resume());
  if (screen.listens) return <Panel orders={screen.orders} />;
  if (screen.behind && !player.playing)
    return card("An earlier step", "Back to now", () => player.seek(player.last));
  if (battle.busy || screen.behind)
    return card(`${position.side ? nameOf(position.side) : "The end"}\u2026`);
  if (position.over) {
    const result = position.winner ? `${nameOf(position.winner)} wins` : "A draw";
    return card(result, "Watch it again", () => screen.watch());
  }
  if (awaited) return card(`It is ${nameOf(awaited)}'s go`, "Hand over", () => battle.handOver());
  return card("The bots are waiting", "Go on", () => battle.proceed());
}

function Menu({ screen, close, leave }: { screen: Screen; close: () => void; leave: () => void }) {
  const { battle } = screen;
  const { game, position } = battle;
  const then = (work: () => unknown) => () => {
    close();
    return work();
  };
  const paces = [
    [1, "Slowly"],
    [2, "Briskly"],
    [6, "Fast"],
    [0, "At once"],
  ] as const;
  const setPace = (pace: string) => {
    screen.pace = Number(pace);
    battle.changed();
  };
  return (
    <Dialog title={position.title ?? "The battle"} close={close}>
      <Seats
        sides={battle.track.frame.sides}
        seating={battle.seating}
        set={(seating) => battle.seat(seating)}
      />
      <Select label="Show actions" value={screen.pace} choices={paces} set={setPace} />
      <div class="row">
        <Button do={then(() => screen.watch())}>Replay</Button>
        <Button do={() => download(position.title, "log", game.log())}>Save the log</Button>
        <Button do={leave}>Another battle</Button>
        <Button class="main" do={close}>
          Close
        </Button>
      </div>
      <p class="faint">
        Keys: Tab reaches every order. With a piece in hand, the arrows aim its move, Enter gives
        the order and Escape drops it. + and - zoom.
      </p>
    </Dialog>
  );
}

export function Play({ battle, leave }: { battle: Battle; leave: () => void }) {
  useModel(battle);
  const root = useRef<HTMLElement>(null);
  const [screen, setScreen] = useState<Screen>();
  const [menu, setMenu] = useState(false);

  useLayoutEffect(() => {
    const made = new Screen(
      battle,
      (name) => root.current?.querySelector(`.${name}`) as HTMLElement,
    );
    const press = (event: KeyboardEvent) => made.press(event);
    made.player.stage.onLook = () => battle.changed();
    addEventListener("keydown", press);
    setScreen(made);
    attempt(() => made.resume());
    return () => {
      removeEventListener("keydown", press);
      battle.stop();
      made.player.seek(made.player.index);
    };
  }, [battle]);

  useLayoutEffect(() => {
    if (!screen) return;
    const { orders, listens } = screen;
    screen.follow();
    render(listens && <GroundMarks orders={orders} />, orders.stage.under);
    render(listens && <OrderMarks orders={orders} />, orders.stage.over);
  });

  const { position, about, viewer, covered } = battle;
  const [end] = Object.entries(about.actions).find(([, { role }]) => role === "end") ?? [];
  const idle = !screen?.listens;
  const closeMenu = () => {
    setMenu(false);
    if (!screen?.replay) attempt(() => battle.proceed());
  };
  const goals = position.sides.flatMap(({ id, name }) => {
    const own = position.goals.filter(({ side }) => side === id);
    return own.length
      ? [`${name} must ${own.map((one) => goalInWords(one, position)).join(", or ")}.`]
      : [];
  });
  return (
    <>
      <main class="desk" ref={root} hidden={covered}>
        <div class="head">
          <h1>{position.title ?? position.ruleset}</h1>
          <div id="standing" class="standing" />
          <Button do={() => setMenu(true)}>Menu</Button>
        </div>
        <div class="stage" />
        <div class="side stack">
          {screen && <Status screen={screen} />}
          {goals.length > 0 && <p class="faint">{goals.join(" ")}</p>}
          <div class="story" />
        </div>
        <div class="foot">
          <div class="controls" hidden={!screen?.replay} />
          {screen && !screen.replay && (
            <>
              <Button
                disabled={!viewer}
                do={() => battle.undo() || notify("There is nothing to take back.")}
              >
                Undo
              </Button>
              <Button disabled={idle} do={() => screen.orders.hint()}>
                Hint
              </Button>
              <Button
                disabled={idle}
                title="A bot finishes your go"
                do={() => battle.proceed(true)}
              >
                Auto
              </Button>
              {end && (
                <Button
                  class="main last"
                  disabled={idle}
                  do={() => screen.orders.give({ kind: end })}
                >
                  {titled(end)}
                </Button>
              )}
            </>
          )}
        </div>
      </main>
      {covered && (
        <main class="curtain stack">
          <h1>
            <Emblem side={battle.track.frame.sides[viewer - 1]} /> {position.sides[viewer - 1].name}
          </h1>
          <p>The field has secrets. Go on when nobody else can see the screen.</p>
          <Button class="main" do={() => battle.uncover()}>
            Show my side
          </Button>
        </main>
      )}
      {menu && screen && <Menu screen={screen} close={closeMenu} leave={leave} />}
    </>
  );
}
