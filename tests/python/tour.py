"""Uses every ability of the package by its public names, and prints the C calls left unreached."""

import importlib.util
import sys
from pathlib import Path


def watch_the_c_calls():
    """Before the package is imported, since it keeps some of them in tables."""
    (folder,) = importlib.util.find_spec("armymen").submodule_search_locations
    (path,) = Path(folder).glob("_native*.so")
    spec = importlib.util.spec_from_file_location("armymen._native", path)
    native = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(native)
    calls = {name: each for name, each in vars(native).items() if type(each) is type(len)}
    unreached = {name for name in calls if name.startswith("am_")}

    def watched(name):
        return lambda *arguments: (unreached.discard(name), calls[name](*arguments))[1]

    vars(native).update({name: watched(name) for name in unreached})
    return unreached


def read_all(thing):
    return [getattr(thing, name) for name in dir(thing) if not name.startswith("_")]


def rules_and_dice(am):
    rules = am.Rules(am.rulesets()[0], turn_limit=9)
    rules.units.add("sniper", like="rifleman", range="3ft")
    read_all(rules), read_all(rules.units["sniper"]), rules.look("sniper")
    rules.resolve("shot", unit="sniper", distance=3, seed=1)
    rules.odds("shot", unit="sniper", distance=3)
    am.Rules("island-assault").resolve("orders", seed=1)
    am.odds(lambda dice: dice.roll() + dice.hits(2, 6, 1, 2))
    dice = am.Dice.supplied([1]).clone()
    dice.discard(), dice.left


def lay_out(am, script):
    game = am.Game("one-page", (24, 24), seed=1)
    game.use(script)
    game.add_terrain("wall", at=(20, 20), size=(2, 1), name="fence")
    game.add_side("green", first=True)
    game.add_unit("green", "rifleman", (4, 4), name="Sarge", values={"medals": 1})
    game.add_unit("tan", "rifleman", (4, 12))
    game.enlist("tan", game.roster("tan"), (12, 12))
    game.add_goal("green", am.GoalKind.SURVIVE, 9)
    game.set_task("tan", "stay"), game.task("tan")
    game.start()
    return game


def house_rules(am):
    script = am.Script()
    script.modify("shot", lambda call: (call.add_modifier(1, "luck"), dict(call), read_all(call)))
    script.replace("shot", lambda call, dice: call.original())
    script.veto(lambda game, action: None)
    script.victory(lambda game, out_of_turns: None)
    script.answer("ground", lambda question: None)
    script.bot(lambda view: view.menu()[0], name="first")
    script.on("*", lambda event: None)
    rules = am.Rules("island-assault")
    rules.replace("orders", lambda call, dice: call.original())
    rules.resolve("orders", seed=1)
    return script


def play(am, game, script, folder):
    sarge, shot = game.unit("Sarge"), am.Action("shoot", 1, 2)
    read_all(game), read_all(sarge), dict(sarge.values), am.bots()
    game.unit_at((4, 4)), game.sight(1, 2), game.route(sarge, (9, 9)), game.menu(), game.menu(1)
    game.check(shot), game.odds(shot), game.attack_odds(shot), game.choose()
    game.parse(game.spell(shot)), game.suppose(2), game.status("green")
    game.to_json(), game.menu_json(), game.events_json(), game.rules.to_json()
    game.to_svg(), game.scene_json()
    game.set_playouts("green", 2)
    thought = game.think()
    thought.advance(0), thought.action
    game.apply(shot, dice=[1]), game.undo(), game.redo(), game.history
    game.relay(game.view("green").choose()), game.step()
    am.Game.load(game.save(folder / "save"), script), am.Game.load(folder / "save", script)
    am.Game.from_log(game.log(folder / "log"), script), am.Game.from_log(folder / "log", script)
    game.keep_log(folder / "log"), game.arrays(), game.changes_since(game.clone())
    game.drop_observers(), game.clear_events(), game.record_events(False), game.play()


def umpire(am):
    game = am.Game.from_scenario(am.examples()["hallway"], seed=1)
    am.Game.from_text(game.scenario())
    read_all(game)
    rule = game.umpire
    rule.place({1: game.unit(1).at})
    rule.move(2, (15, 2)), rule.wound(2), game.unit(2).status
    rule.heal(2), rule.kill(2), rule.remove(3)
    rule.change_terrain("boot", height=7), rule.remove_terrain("boot")
    rule.set_rule("options", None, "turn_limit", 9), rule.grant("green", 5), rule.end()


def other_games(am):
    game = am.Game("dirt-bombs", (24, 24))
    game.add_side("green", home=game.add_terrain("area", (5, 5), radius=3), funds=100)
    game = am.Game("sandtrap", (72, 72))
    game.add_side("green")
    game.add_group("green", "riders", morale=-1)
    game.add_unit("green", "rifleman", (30, 10), group="riders", grenades=True)


def declared(am):
    import raid

    def finish(act, piece):
        piece.group.mood = "shaken"
        act.move(piece, (1, 1), 1), act.kill(piece), act.withdraw(piece), act.end_game(None)

    def explained(call, dice):
        call.explain("why not")
        return raid.shot(call, dice)

    game = raid.game(actions__reload__offer=lambda act: act.offer(), resolvers__shot=explained)
    game.conform(1), game.get(None, "noise"), game.elevation((1, 1)), game.path_cost(1, [])
    game.terrain_along((1, 1)), game.apply(am.Action("bomb", 1, at=(15, 8)))
    raid.game(turn__end_activation=finish).apply(am.Action("pass", 1))


def simulations(am):
    table = am.examples()["kitchen-table"]
    simulation = am.Simulation(am.vary(table, "turn_limit", 5), 2, rows=True)
    report = simulation.run()
    read_all(simulation), simulation.cancel(), read_all(report), report.replay(0)


if __name__ == "__main__":
    unreached = watch_the_c_calls()
    import armymen

    for stop in (rules_and_dice, umpire, other_games, declared, simulations):
        stop(armymen)
    script = house_rules(armymen)
    play(armymen, lay_out(armymen, script), script, Path.cwd())
    print(*sorted(unreached))
