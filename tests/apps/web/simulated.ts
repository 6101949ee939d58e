// Players with a known memory, who play through the game's own commands.
import { canGlimpse, pace } from "../../../apps/web/src/game/controller";
import { isComputersTurn, isOver, withGame } from "../../../apps/web/src/game/round";
import { atLength } from "./at-length";
import { Device, type Tab } from "./device";

/** So many players of each memory are tried. At length, the figures are printed too. */
export const players = atLength ? 12 : 1;
export const noise = atLength ? 0 : 0.05;
export const duellists = atLength ? 96 : 8;
export const report = (line: string) => atLength && console.log(line);

export async function newPlayer(number = 0) {
  const device = new Device();
  device.seeds = BigInt(number + 1) * 1_000_000_000n;
  return device.open();
}

/** Plays the game on the table to its end, and takes each glimpse as soon as it can. */
export function playOut(tab: Tab, halfLife: number) {
  tab.send("resume", "end-preview");
  while (!isOver(tab.table)) {
    const { view, record, deal } = tab.table;
    if (isComputersTurn(tab.table) || view.phase === "revealing") {
      tab.device.now += 2500;
      tab.send("tick");
    } else if (canGlimpse(tab.table)) tab.send("glimpse");
    else {
      const action = withGame(record, (game) =>
        game.botAction({ halfLife }, BigInt(deal.seed) + 7n),
      );
      tab.device.now += pace.settle;
      const [slot = 0] = action.kind === "pick" ? action.slots : [];
      tab.commands.play({ kind: "tap", slot, downAt: tab.device.now });
    }
  }
}
