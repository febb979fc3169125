// The ES module under Node. Every test must give back all the memory that it takes.
import assert from "node:assert/strict";
import { test as plainTest } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ArmymenError, load } from "../../build/web/armymen.js";
import { example, examples, nativeBattle, read } from "./support.js";

const am = await load();
const held = [];
const hold = (resource) => held[held.push(resource) - 1];
const game = (name, more) => hold(am.game({ scenario: example(name), seed: 7, ...more }));
const refused = (work, status, message) => assert.throws(work, { status, message });
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-12, `${actual}`);

function test(name, body) {
  plainTest(name, async () => {
    const before = am.allocations;
    try {
      await body();
    } finally {
      for (const resource of held.splice(0)) resource.free();
    }
    assert.equal(am.allocations, before, "memory has leaked");
  });
}

/** Two riflemen 10 inches apart. Green is to play. */
function duel(script, rules) {
  const source = rules ? { rules } : { rules: hold(am.rules("one-page")), script };
  const made = hold(am.game({ ...source, field: [20, 20], seed: 1 }));
  made.addPiece({ side: made.addSide("green"), type: "rifleman", at: [5, 5], name: "Sarge" });
  made.addPiece({ side: made.addSide("tan"), type: "rifleman", at: [15, 5] });
  made.setFirst(1);
  made.start();
  return made;
}

for (const name of examples)
  test(`${name} tells the native story and has its hash`, () => {
    const battle = game(name);
    battle.play();
    const story = battle.events().map((event) => event.text);
    assert.deepEqual({ hash: battle.hash, story }, nativeBattle(name, "7"));
  });

test("a seed may take all 64 bits, and is never rounded", () => {
  const battle = game("kitchen-table", { seed: 2n ** 64n - 1n });
  battle.play();
  assert.equal(battle.hash, nativeBattle("kitchen-table", "18446744073709551615").hash);
  for (const seed of [2 ** 53, 1.5, -1, 2n ** 64n, "7"])
    refused(() => game("kitchen-table", { seed }), "bad-argument", /seed must be/);
});

test("tables are read and changed", () => {
  const rules = hold(am.rules("heavy-fire", { reload: true }));
  assert.equal(am.rulesets.length, 9);
  assert.equal(rules.get("options", null, "reload"), true);
  rules.addRow("units", "sniper", "rifleman");
  rules.set("units", "sniper", "range", "3ft");
  assert.equal(rules.get("units", "sniper", "chart"), "rifle");
  assert.equal(rules.describe().tables.units.rows.sniper.range, 36);
  assert.match(rules.sentence("HF-1"), /point_limit/);
  refused(() => am.rules("heavy-fire", { relode: true }), "unknown-name", /relode/);
});

test("resolvers throw a player's dice, and have exact odds", () => {
  const rules = hold(am.rules("one-page"));
  const inputs = { unit: "machine-gunner", distance: 15 };
  const killed = rules.odds("shot", inputs).chances.find(({ name }) => name === "killed");
  assert.deepEqual([killed.numerator, killed.denominator], [11n, 36n]);
  const dice = hold(am.dice([]));
  assert.throws(() => rules.resolve("shot", inputs, dice), { dice: { count: 2, sides: 6 } });
  dice.supply([2, 6]);
  const shot = rules.resolve("shot", inputs, dice);
  assert.deepEqual([shot.name, shot.rolls[0].faces, dice.left], ["killed", [2, 6], 0]);
  assert.match(shot.text, /killed/);
});

test("a game is asked, ordered, undone and stored", () => {
  const battle = duel();
  const before = battle.hash;
  assert.deepEqual(battle.parse("shoot Sarge 2"), { kind: "shoot", actor: 1, target: 2 });
  assert.equal(battle.sight(1, 2).distance, 10);
  assert.deepEqual(battle.route(1, [5, 8]).action, { kind: "move", actor: 1, path: [[5, 8]] });
  near(battle.attackOdds("shoot 1 2").atLeast(1), battle.odds("shoot 1 2").of("killed"));
  assert.equal(battle.refusal("move 1 5,19").rule, "OP-6");
  const events = battle.apply("shoot 1 2", hold(am.dice([6])));
  assert.equal(events[1].cause, events[0].index);
  assert.equal(battle.winner, "green");
  assert.deepEqual(battle.history().at(-1).dice, [6]);
  for (const source of [{ save: battle.save() }, { log: battle.log() }])
    assert.equal(hold(am.game(source)).hash, battle.hash);
  battle.undo();
  assert.equal(battle.hash, before);
  battle.umpire.kill(1);
  assert.equal(battle.winner, "tan");
});

test("the umpire places many pieces as one step", () => {
  const battle = duel();
  const places = () => battle.position().pieces.map(({ at, facing }) => [...at, facing]);
  const [[, , facing]] = places();
  battle.umpire.place([{ piece: 1, at: [6, 6] }]);
  battle.umpire.place([
    { piece: 1, at: [15, 5] },
    { piece: 2, at: [5, 5], facing: 45 },
  ]);
  assert.deepEqual(places().flat(), [15, 5, facing, 5, 5, 45]);
  assert.equal(battle.summary.undo_count, 1);
  refused(() => battle.umpire.place([{ piece: 1, at: [5.9, 5] }], 0), "illegal", /overlap/);
  refused(() => battle.umpire.place([{ piece: 1 }]), "bad-argument", /needs the point/);
});

test("a supposed piece keeps its place and facing unless told", () => {
  const battle = duel();
  const tan = (game) => game.position().pieces[1];
  const [ready, nearer] = [hold(battle.suppose(2)), hold(battle.suppose(2, [9, 5]))];
  assert.deepEqual([ready.summary.side, tan(ready).at], [2, [15, 5]]);
  assert.deepEqual([tan(nearer).at, tan(nearer).facing], [[9, 5], tan(battle).facing]);
});

test("a view keeps secrets, and its actions are relayed", () => {
  const battle = game("british-ambush");
  battle.start();
  const view = hold(battle.view(battle.find("side", "German")));
  assert.deepEqual(
    [battle, view].map((one) => one.save().includes("Able")),
    [true, false],
  );
  battle.relay(view.choose());
  assert.equal(battle.summary.action_count, 1);
});

test("a thought comes to the bot's own choice", () => {
  const battle = duel();
  battle.setBot(1, "search", 16);
  const thought = hold(battle.think());
  let choice = null;
  while (!choice) choice = thought.advance(10);
  assert.deepEqual(choice, battle.choose());
});

test("shards of a simulation add up to the whole", () => {
  const battle = game("farmhouse");
  const wins = (first, battles) => am.simulate(battle, { first, battles, seed: 1 }).wins[0];
  assert.equal(wins(0, 7) + wins(7, 13), wins(0, 20));
  const simulation = hold(am.simulation(battle, { battles: 1, seed: 1 }));
  assert.equal(simulation.run(1), false);
  simulation.run();
  const replay = hold(simulation.replay(0));
  replay.play();
  assert.equal(replay.summary.turn, simulation.tally().turns);
});

test("house rules change play and odds alike", () => {
  const plain = duel().odds("shoot 1 2").of("killed");
  const steady = hold(am.script()).modify("shot", "steady", (call) => call.addModifier(1, "calm"));
  near(duel(steady).odds("shoot 1 2").of("killed"), plain + 1 / 6);
  const rule = (_, dice) => (dice.roll(8) === 8 ? "killed" : "miss");
  const battle = duel(hold(am.script()).replace("shot", "d8", rule));
  near(battle.attackOdds("shoot 1 2").mean, 1 / 8);
  assert.throws(() => battle.apply("shoot 1 2", hold(am.dice([]))), {
    dice: { count: 1, sides: 8 },
  });
  refused(() => am.game({ save: battle.save() }), "missing-callback", /d8/);
});

test("a script vetoes, plays, answers, watches and ends a game", () => {
  const heard = [];
  const script = hold(am.script())
    .veto("mud", (_, action) => action.kind === "move" && "the mud is deep")
    .answer("hidden", "smoke", () => 1)
    .bot("idle", () => "end-turn")
    .observe("turn", (event, game) => game.setValue("turns", heard.push(event.turn)))
    .victory("dusk", (game) => game.summary.turn > 2 && 2);
  const battle = duel(script);
  assert.match(battle.refusal("move 1 5,6").message, /the mud is deep/);
  assert.equal(battle.sight(1, 2).visible, false);
  for (const side of [1, 2]) battle.setBot(side, "idle");
  battle.play();
  assert.deepEqual([battle.winner, battle.summary.turn], ["tan", 3]);
  assert.equal(battle.getValue("turns"), heard.length);
});

const DUEL = `
name: duel
columns: {units: {move: length}}
tables: {units: {rifleman: {move: 6}}}
state: {piece: {wounds: {most: 9, fatal_at: 2}}}
events: {shouted: "{actor} shouts {amount} times"}
resolvers: {shot: {inputs: {need: integer}, outcomes: [miss, hit]}}
turn: {points: 2}
actions:
  move: {allowance: move}
  shoot: {role: attack, reach: 24}
  shout: {}`;

const DUEL_FUNCTIONS = {
  "resolvers.shot": (call, dice) => {
    const modifiers = [{ amount: 1, reason: "calm" }];
    return dice.throw({ need: call.get("need"), modifiers }) >= call.get("need") ? "hit" : "miss";
  },
  "actions.shoot.apply": (act, { target }) => {
    if (act.resolve("shot", { need: 5 }).name === "hit")
      act.set("piece", target, "wounds", act.game.get("piece", target, "wounds") + 1);
  },
  "actions.shout.check": ({ game }) => game.piecesNear([5, 5], 1).length === 0 && "nobody is home",
  "actions.shout.apply": (act, { actor }) =>
    act.tell("shouted", { actor, amount: act.dice.roll() }),
  "actions.move.allowance": (_act, _order, usual) => usual / 2,
};

// What the library keeps of a declaration, it keeps for good, and only once.
{
  const script = hold(am.script()).declare(DUEL, DUEL_FUNCTIONS);
  duel(script, hold(script.rules("duel"))).conform(1);
  for (const resource of held.splice(0)) resource.free();
}

test("a declared game has odds, refusals, events, bots and logs", () => {
  const script = hold(am.script()).declare(DUEL, DUEL_FUNCTIONS);
  const battle = duel(script, hold(script.rules("duel")));
  near(battle.attackOdds(["shoot 1 2", "shoot 1 2"]).mean, 1 / 4);
  assert.equal(battle.route(1, [5, 15]).allowance, 3);
  assert.match(battle.apply("shout 1", hold(am.dice([4])))[0].text, /Sarge shouts 4 times/);
  battle.umpire.move(1, [5, 9], 0);
  assert.match(battle.refusal("shout 1").message, /nobody is home/);
  battle.conform(2);
  battle.play();
  assert.equal(battle.position().pieces.filter(({ wounds }) => wounds === 2).length, 1);
  assert.equal(hold(am.game({ log: battle.log(), script })).hash, battle.hash);
  const misspelt = { ...DUEL_FUNCTIONS, "actions.shot.apply": () => {} };
  refused(() => hold(am.script()).declare(DUEL, misspelt), "unknown-name", /actions.shot.apply/);
});

test("a callback's exception is the cause of the failure, and changes nothing", () => {
  const thrown = new RangeError("oops");
  const battle = duel(
    hold(am.script()).modify("shot", "broken", () => {
      throw thrown;
    }),
  );
  const before = battle.hash;
  assert.throws(() => battle.apply("shoot 1 2"), { status: "callback-failed", cause: thrown });
  assert.equal(battle.hash, before);
});

test("what is freed, lent or another's cannot be used", async () => {
  let kept;
  let meddle = (game) => {
    kept = game;
  };
  const battle = duel(hold(am.script()).veto("keeper", (game) => meddle(game)));
  battle.apply("pass 1");
  refused(() => kept.hash, "bad-argument", /lent/);
  meddle = (game) => game.umpire.kill(1);
  refused(() => battle.apply("end-turn"), "callback-failed", /only be read/);
  meddle = () => battle.free();
  refused(() => battle.apply("end-turn"), "callback-failed", /cannot free/);
  const other = await load(am.module);
  refused(() => battle.apply("end-turn", other.dice(1)), "bad-argument", /another load/);
  const { rules } = battle;
  battle.free();
  refused(() => rules.name, "bad-argument", /freed/);
});

test("bad input is named", () => {
  const battle = duel();
  for (const [action, message] of [
    [{ kind: "move", actor: 1.5 }, /actor must be a whole number/],
    [{ kind: "move", acter: 1 }, /no field "acter"/],
    [{ kind: "move", actor: 1, path: [[1]] }, /must be a point/],
    [{ kind: "m".repeat(32) }, /more than 31 bytes/],
    ["pass\0 1", /NUL/],
    [7, /must be an object/],
  ])
    refused(() => battle.apply(action), "bad-argument", message);
  const misspelt = { scenario: "ruleset: one-page\nfeild: [1, 1]", name: "mine.yaml" };
  assert.throws(() => am.game(misspelt), { line: 2, message: /mine.yaml.*feild/ });
  assert.throws(() => am.game({ scenario: new Uint8Array(5e6).fill(35) }), ArmymenError);
  refused(() => am.game({ scenario: "", sead: 1 }), "bad-argument", /sead/);
});

test("each ruleset's log from release 1.0 opens", () => {
  const logs = [
    ...read("tests/fixtures/1.0/hashes.txt").matchAll(/^(\w{16}) ((?!scripted)[\w-]+\.jsonl)$/gm),
  ];
  assert.ok(logs.length >= 9);
  for (const [, hash, file] of logs)
    assert.equal(hold(am.game({ log: read(`tests/fixtures/1.0/${file}`) })).hash, hash);
});

test("the collector frees what is forgotten", async () => {
  setFlagsFromString("--expose-gc");
  const before = am.allocations;
  (() => am.game({ scenario: example("bridge") }).clone())();
  assert.ok(am.allocations > before);
  for (let tries = 0; tries < 100 && am.allocations > before; tries++) {
    runInNewContext("gc")();
    await new Promise((done) => setTimeout(done, 10));
  }
});
