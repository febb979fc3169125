// What may be done outside the rules. See am_umpire_move(3).
import { bad } from "./error.js";
import type { Game } from "./game.js";
import type { NewTerrain, Placement, Point, Value } from "./types.js";

export class Umpire {
  #game: Game;

  /** @internal */
  constructor(game: Game) {
    this.#game = game;
  }

  move(piece: number, [x, y]: Point, facing: number): void {
    this.#game.c.am_umpire_move(this.#game.handle, piece, x, y, facing);
  }

  /** Many at once, all or none. See am_umpire_place(3). */
  place(placements: Placement[], tolerance = 0.25): void {
    const given = placements.map(({ piece, at, facing }) => {
      if (!at) bad("a placement needs the point that it is `at`");
      return { piece, at, facing, has_facing: facing != null };
    });
    this.#game.c.am_umpire_place(this.#game.handle, given, tolerance);
  }

  wound(piece: number, wounds = 1, by = 0): void {
    this.#game.c.am_umpire_wound(this.#game.handle, piece, wounds, by);
  }

  heal(piece: number, wounds = 1): void {
    this.#game.c.am_umpire_heal(this.#game.handle, piece, wounds);
  }

  kill(piece: number, by = 0): void {
    this.#game.c.am_umpire_kill(this.#game.handle, piece, by);
  }

  remove(piece: number): void {
    this.#game.c.am_umpire_remove(this.#game.handle, piece);
  }

  changeTerrain(id: number, terrain: NewTerrain): void {
    this.#game.c.am_umpire_change_terrain(this.#game.handle, id, terrain);
  }

  removeTerrain(id: number): void {
    this.#game.c.am_umpire_remove_terrain(this.#game.handle, id);
  }

  /** The value is read as a scenario's would be, so a bare length is in the game's measure. */
  setRule(table: string, row: string | null, column: string, value: Value): void {
    this.#game.c.am_umpire_set_rule(this.#game.handle, table, row, column, String(value));
  }

  grant(side: number, money: number): void {
    this.#game.c.am_umpire_grant(this.#game.handle, side, money);
  }

  /** With no winner, in a draw. */
  end(winner = 0): void {
    this.#game.c.am_umpire_end(this.#game.handle, winner);
  }
}
