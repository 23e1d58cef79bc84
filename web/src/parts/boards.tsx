// Boards to play on. What can be tapped is what the engine offers: no board knows any rules.
import { useState } from "preact/hooks";
import type { Form, Move, Play, Position, Turn } from "../engine/protocol";
import { t } from "../words";
import { Grid, isSame, losingMark, queen, upto, type Point } from "./grid";
import { lastTurn, type Hand } from "./use-match";
import { abridged, positionText } from "./wording";

export interface BoardProps {
  match: Hand;
  play: Play;
  /** Losing positions to mark. */
  marks?: Position[];
}

const leadsTo = (move: Move, position: Position) =>
  move.to.length === 1 && move.to.join() === position.join();
const isMarked = (marks: Position[] = [], position: Position) =>
  marks.some((mark) => mark.join() === position.join());
const labelOf = (position: Position, marked: boolean) =>
  marked ? t("{}, a losing position", positionText(position)) : positionText(position);
const pointAt = (position: Position = []): Point => [Number(position[0]), Number(position[1])];
const pointOf = (turn: Turn): Point => pointAt(turn.parts[0]);
const noSuchMove = () => t("The rules allow no such move.");
/** There a square is smaller than a fingertip. */
const smallOrTouched = matchMedia("(max-width: 640px), (pointer: coarse)");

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
  refusal = noSuchMove,
}: BoardProps & { names: readonly [string, string]; refusal?: () => string }) {
  const path = play.turns.map(pointOf);
  const side = Math.max(smallestPlane, ...path.flat().map((n) => n + 1));
  const here = path.at(-1)!;
  const moveTo = (point: Point) => match.offered.find((move) => leadsTo(move, point.map(String)));
  const trail = path
    .slice(1)
    .map((to, turn) => ({ from: path[turn]!, to, kind: match.isYours(turn) ? "yours" : "its" }));
  const [aim, setAim] = useState<{ from: Point; to: Point }>();
  const aimed = aim && isSame(aim.from, here) && moveTo(aim.to) ? aim.to : null;
  const pick = (point: Point, byKey: boolean) => {
    const move = moveTo(point);
    const isSure = byKey || !smallOrTouched.matches || isSame(point, aimed);
    setAim(move && !isSure ? { from: here, to: point } : undefined);
    if (!move) match.tell(refusal());
    else if (isSure) match.play(move);
    else match.tell(t("Tap {} again to move there.", positionText(point.map(String))));
  };
  const ahead = aimed ? [aimed] : match.lit.map(({ to }) => pointAt(to[0]));
  const arrows = ahead.length > 0 ? ahead.map((to) => ({ from: here, to })) : trail.slice(-2);
  return (
    <Grid
      label={t("Board")}
      columns={side}
      rows={side}
      axes={names}
      home={here}
      piece={{ at: here, shape: queen }}
      arrows={arrows}
      onPick={pick}
      square={(point) => {
        const position = point.map(String);
        const [marked, legal] = [isMarked(marks, position), !!moveTo(point)];
        return {
          label: isSame(point, here)
            ? t("{}, the queen", positionText(position))
            : labelOf(position, marked),
          classes: [
            legal && "legal",
            match.lit.some((move) => leadsTo(move, position)) && "hinted",
            isSame(point, aimed) && "aimed",
          ],
          content: marked ? losingMark : legal && <circle class="dot" r={5} />,
          disabled: !legal,
        };
      }}
    />
  );
}

interface TrackProps extends BoardProps {
  last: number;
  columns: number;
  refusal: (n: number) => string;
}

/** One number, as a walk along the numbers from 0 to `last`, which ends its row. */
export function Track({ match, play, marks, last, columns, refusal }: TrackProps) {
  const gap = columns - 1 - (last % columns);
  const said = play.turns.map((turn) => Number(turn.parts[0]?.[0]));
  const here = said.at(-1)!;
  const numberAt = ([x, y]: Point) => y * columns + x - gap;
  const moveTo = (n: number) => match.offered.find((move) => leadsTo(move, [String(n)]));
  return (
    <Grid
      label={t("Board")}
      columns={columns}
      rows={Math.ceil((last + 1) / columns)}
      home={[(here + gap) % columns, Math.floor((here + gap) / columns)]}
      onPick={(point) => {
        const move = moveTo(numberAt(point));
        if (move) match.play(move);
        else match.tell(refusal(numberAt(point)));
      }}
      square={(point) => {
        const n = numberAt(point);
        if (n < 0) return null;
        const marked = isMarked(marks, [String(n)]);
        const turn = said.findIndex((number) => number >= n) - 1;
        return {
          label: labelOf([String(n)], marked),
          classes: [
            turn >= 0 && (match.isYours(turn) ? "yours" : "its"),
            n === here && "here",
            moveTo(n) && "legal",
            match.lit.some((move) => leadsTo(move, [String(n)])) && "hinted",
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

interface HeapsProps extends BoardProps {
  form?: Form;
  /** Why so many cannot be taken from that heap. */
  refusal?: (amount: number, heap: number) => string;
  /** So many counters make a line. */
  perLine?: number;
  /** The heaps are steps, of which the first is the lowest. What is taken lands on another. */
  isStairs?: boolean;
}

const plainHeaps: Form = { names: [], defaults: 0, separate: true, counters: true };

/** Each number as a row of counters. A tap takes that counter and those after it. */
export function Heaps({
  match,
  play,
  form = plainHeaps,
  refusal = noSuchMove,
  perLine,
  isStairs,
}: HeapsProps) {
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
    const fits = (n: string, i: number, left: number) =>
      i === place ? n === String(left) : i >= given || isStairs || n === position[i];
    const leaves = ({ part: moved, to: [after, ...more] }: Move, left: number) =>
      moved === part &&
      more.length === 0 &&
      after?.length === position.length &&
      after.every((n, i) => fits(n, i, left));
    const count = Number(size);
    const slots = Math.min(Math.max(count, atStart[row] ?? 0), mostCounters);
    const drawCounter = (i: number) => {
      const move = i < count ? match.offered.find((offer) => leaves(offer, i)) : undefined;
      const classes = [
        i >= count && "gone",
        i >= count && i < (before[row] ?? 0) && taker,
        move && "legal",
        i < count && match.lit.some((lit) => leaves(lit, i)) && "hinted",
      ];
      return (
        <button
          key={i}
          class={["counter", ...classes].filter(Boolean).join(" ")}
          aria-label={move?.words ?? (i < count ? t("Counter {}", i + 1) : t("Taken"))}
          aria-disabled={!move}
          tabIndex={move ? 0 : -1}
          onClick={() =>
            move ? match.play(move) : i < count && match.tell(refusal(count - i, row))
          }
        />
      );
    };
    return (
      <div key={row} class="heap" style={{ "--step": row }} role="group" aria-label={name}>
        <p>
          {(heaps.length > 1 || isNamed) && <span class="muted">{t("{}: ", name)}</span>}
          <b>{abridged(size)}</b>
        </p>
        {form.counters && place < given && count <= mostCounters && (
          <div class={perLine ? "counters lines" : "counters"} style={{ "--columns": perLine }}>
            {upto(slots).map(drawCounter)}
          </div>
        )}
      </div>
    );
  };
  return (
    <div class={isStairs ? "heaps stairs" : "heaps"}>
      {heaps.slice(0, mostHeaps).map(drawHeap)}
      {heaps.length > mostHeaps && (
        <p class="muted">{t("…and {} more heaps", heaps.length - mostHeaps)}</p>
      )}
      {heaps.length === 0 && <p class="muted">{t("Nothing is left.")}</p>}
    </div>
  );
}
