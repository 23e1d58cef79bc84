// A game against the engine, from the position in the box.
import type { Play } from "../engine/protocol";
import { typingPause } from "../engine/use-reply";
import { fitsPlane, Heaps, Plane } from "../parts/boards";
import { Switch } from "../parts/controls";
import { Table } from "../parts/table";
import { useMatch } from "../parts/use-match";
import { edit, go } from "../store";
import { t } from "../words";
import { newGame, type PanelProps } from "./panel";

export function PlayTab({ state, game, form, quiet }: PanelProps) {
  const { position, second, moves } = state;
  const match = useMatch(
    {
      game,
      position,
      second,
      moves,
      setMoves: (moves) => edit({ moves }),
      swapSides: () => go({ ...newGame, second: !second }),
    },
    typingPause,
  );
  const board = (play: Play) => {
    if (!form) return null;
    const [x = "", y, ...others] = form.names;
    const isPlane =
      y !== undefined && others.length === 0 && form.defaults === 0 && fitsPlane(play);
    return isPlane ? (
      <Plane {...{ match, play }} names={[x, y]} />
    ) : (
      <Heaps {...{ match, play, form }} />
    );
  };
  return (
    <Table {...{ match, board, quiet }} needsList={() => true}>
      <Switch name="second" label={t("boyi starts")} also={newGame} />
    </Table>
  );
}
