// Boards to play on. What can be tapped is what the engine offers: no board knows any rules.
import type { Form, Move, Play, Position, Turn } from "../engine/protocol";
import { t } from "../words";
import { Grid, isSame, losingMark, queen, upto, type Point } from "./grid";
import { lastTurn, type Match } from "./use-match";
import { abridged, positionText } from "./wording";

export interface BoardProps {
  match: Match;
  play: Play;
  /** Losing positions to mark. */
  marks?: Position[];
}

const leadsTo = (move: Move | null, position: Position) =>
  move?.to.length === 1 && move.to.join() === position.join();
const isMarked = (marks: Position[] = [], position: Position) =>
  marks.some((mark) => mark.join() === position.join());
const labelOf = (position: Position, marked: boolean) =>
  marked ? t("{}, a losing position", positionText(position)) : positionText(position);
const pointOf = (turn: Turn): Point => [Number(turn.parts[0]?.[0]), Number(turn.parts[0]?.[1])];

const smallestPlane = 12;
const largestPlane = 21;

export const fitsPlane = ({ turns }: Play): boolean =>
  turns.every((turn) => turn.parts.length === 1 && pointOf(turn).every((n) => n < largestPlane));

/** Two numbers, as a queen on a board. */
export function Plane({
  match,
  play,
  marks,
  names,
}: BoardProps & { names: readonly [string, string] }) {
  const path = play.turns.map(pointOf);
  const side = Math.max(smallestPlane, ...path.flat().map((n) => n + 1));
  const here = path.at(-1)!;
  const moveTo = (point: Point) => match.offered.find((move) => leadsTo(move, point.map(String)));
  const trail = path
    .slice(1)
    .map((to, turn) => ({ from: path[turn]!, to, kind: match.isYours(turn) ? "yours" : "its" }));
  return (
    <Grid
      label={t("Board")}
      columns={side}
      rows={side}
      axes={names}
      home={here}
      piece={{ at: here, shape: queen }}
      arrows={trail.slice(-2)}
      onPick={(point) => match.play(moveTo(point)!)}
      square={(point) => {
        const position = point.map(String);
        const [marked, legal] = [isMarked(marks, position), !!moveTo(point)];
        return {
          label: isSame(point, here)
            ? t("{}, the queen", positionText(position))
            : labelOf(position, marked),
          classes: [legal && "legal", leadsTo(match.hint, position) && "hinted"],
          content: marked ? losingMark : legal && <circle class="dot" r={5} />,
          disabled: !legal,
        };
      }}
    />
  );
}

/** One number, as a walk along the numbers from 0 to `last`. */
export function Track({ match, play, marks, last }: BoardProps & { last: number }) {
  const columns = last > 23 ? 8 : 6;
  const said = play.turns.map((turn) => Number(turn.parts[0]?.[0]));
  const here = said.at(-1)!;
  const numberAt = ([x, y]: Point) => y * columns + x;
  const moveTo = (n: number) => match.offered.find((move) => leadsTo(move, [String(n)]));
  return (
    <Grid
      label={t("Board")}
      columns={columns}
      rows={Math.ceil((last + 1) / columns)}
      home={[here % columns, Math.floor(here / columns)]}
      onPick={(point) => match.play(moveTo(numberAt(point))!)}
      square={(point) => {
        const n = numberAt(point);
        if (n > last) return null;
        const marked = isMarked(marks, [String(n)]);
        const turn = said.findIndex((number) => number >= n) - 1;
        return {
          label: labelOf([String(n)], marked),
          classes: [
            turn >= 0 && (match.isYours(turn) ? "yours" : "its"),
            n === here && "here",
            moveTo(n) && "legal",
            leadsTo(match.hint, [String(n)]) && "hinted",
          ],
          content: (
            <>
              {marked && <circle class="ring" r={13.5} />}
              <text>{n}</text>
            </>
          ),
          disabled: !moveTo(n),
        };
      }}
    />
  );
}

const mostCounters = 60;
const mostHeaps = 30;

export const fitsHeaps = (play: Play): boolean => {
  const numbers = lastTurn(play).parts.flat();
  return numbers.length <= mostHeaps && numbers.every((n) => Number(n) <= mostCounters);
};

/** Each number as a row of counters. A tap takes that counter and those after it. */
export function Heaps({ match, play, form }: BoardProps & { form: Form }) {
  const { parts } = lastTurn(play);
  const heaps = parts.flatMap((position, part) =>
    position.map((size, place) => ({ position, part, place, size })),
  );
  // Counters that were taken leave their outlines, as long as the heaps keep their places.
  const sizesAt = (turn: Turn | undefined) => {
    const sizes = turn?.parts.flat().map(Number);
    return sizes?.length === heaps.length ? sizes : [];
  };
  const [atStart, before] = [sizesAt(play.turns[0]), sizesAt(play.turns.at(-2))];
  const taker = match.isYours(play.turns.length - 2) ? "yours" : "its";
  const given = form.names.length === 0 ? Infinity : form.names.length - form.defaults;

  const drawHeap = ({ position, part, place, size }: (typeof heaps)[number], row: number) => {
    const isNamed = !form.separate && form.names.length > 0;
    const name = isNamed ? form.names[place]! : t("Heap {}", row + 1);
    const lowered = (left: number) => position.map((n, i) => (i === place ? String(left) : n));
    const leaves = (move: Move | null, left: number) =>
      move?.part === part &&
      move.to.length === 1 &&
      move.to[0]!.slice(0, given).join() === lowered(left).slice(0, given).join();
    const count = Number(size);
    const slots = Math.min(Math.max(count, atStart[row] ?? 0), mostCounters);
    const drawCounter = (i: number) => {
      const move = i < count ? match.offered.find((offer) => leaves(offer, i)) : undefined;
      const classes = [
        i >= count && "gone",
        i >= count && i < (before[row] ?? 0) && taker,
        move && "legal",
        i < count && leaves(match.hint, i) && "hinted",
      ];
      return (
        <button
          key={i}
          class={["counter", ...classes].filter(Boolean).join(" ")}
          aria-label={move?.words ?? (i < count ? t("Counter {}", i + 1) : t("Taken"))}
          aria-disabled={!move}
          tabIndex={move ? 0 : -1}
          onClick={() => move && match.play(move)}
        />
      );
    };
    return (
      <div key={row} class="heap" role="group" aria-label={name}>
        <p>
          {(heaps.length > 1 || isNamed) && <span class="muted">{t("{}: ", name)}</span>}
          <b>{abridged(size)}</b>
        </p>
        {form.counters && place < given && count <= mostCounters && (
          <div class="counters">{upto(slots).map(drawCounter)}</div>
        )}
      </div>
    );
  };
  return (
    <div class="heaps">
      {heaps.slice(0, mostHeaps).map(drawHeap)}
      {heaps.length > mostHeaps && (
        <p class="muted">{t("…and {} more heaps", heaps.length - mostHeaps)}</p>
      )}
      {heaps.length === 0 && <p class="muted">{t("Nothing is left.")}</p>}
    </div>
  );
}
