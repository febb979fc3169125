// Who plays each side, and whose dice are used.
import type { Colors } from "#pictures/stage.js";
import { PERSON, type Seating } from "./battle.js";
import { am } from "./library.js";
import { Emblem, Select } from "./widgets.js";

const DICE = [
  ["none", "The game rolls"],
  ["mine", "People roll their own"],
  ["all", "People roll for the bots too"],
] as const;

interface Props {
  sides: Colors[];
  seating: Seating;
  set: (seating: Seating) => void;
}

export function Seats({ sides, seating, set }: Props) {
  const players = [
    [PERSON, "A person"] as const,
    ...am.bots.map((bot) => [bot, `Bot: ${bot}`] as const),
  ];
  return (
    <>
      {sides.map((side, i) => (
        <div class="row" key={side.name}>
          <Emblem side={side} />
          <Select
            label={side.name}
            value={seating.seats[i]}
            choices={players}
            set={(seat) => set({ ...seating, seats: seating.seats.with(i, seat) })}
          />
        </div>
      ))}
      <Select
        label="Dice"
        value={seating.dice}
        choices={DICE}
        set={(dice) => set({ ...seating, dice: dice as Seating["dice"] })}
      />
    </>
  );
}
