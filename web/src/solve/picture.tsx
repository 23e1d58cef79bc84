// The small positions as a picture. Pointing at one shows its verdict and its winning moves.
import { useRef, useState } from "preact/hooks";
import type { Cell, Form, Picture, Position } from "../engine/protocol";
import { typingPause, useReply, type Result } from "../engine/use-reply";
import type { State } from "../link";
import { Choice, SaveButton } from "../parts/controls";
import { Grid, isSame, losingMark, type Point, type Square } from "../parts/grid";
import { Shown, Standing } from "../parts/result";
import { partsText, positionText, respelled, verdictText } from "../parts/wording";
import { go } from "../store";
import { t } from "../words";
import { newGame, type PanelProps } from "./panel";
import { pictureFile } from "./save-picture";

const rowsOfStrip = 8;
const frame = <rect class="frame" x={-20} y={-20} width={40} height={40} rx={4} />;

/** The position with 0 for the two numbers that the picture varies, so that it outlasts a click. */
function sliceOf(form: Form | undefined, position: Position): string {
  const given = form?.names.length ? form.names.length - form.defaults : position.length;
  if (given <= 2 && form?.names.length) return "";
  return position.slice(0, given).fill("0", -2).join(" ");
}

const longestTitle = 100;

/** The name that the game was given, or the comment that opens its rules. */
function titleOf({ name, source, game, rules }: State): string {
  const own = source === "rules" ? /^\s*#(.*)/.exec(rules)?.[1] : game;
  return (name.trim() || own?.trim() || t("Losing positions")).slice(0, longestTitle);
}

export function PictureTab({
  state,
  game,
  form,
  quiet,
  answer,
}: PanelProps & { answer: Result<"solve"> }) {
  const { side, perRow, grundy } = state;
  // The slice stays while the next answer is on its way.
  const slice = useRef("");
  if (!answer.busy) slice.current = sliceOf(form, answer.reply?.answer.parts[0]?.position ?? []);
  const question = { ...game, position: slice.current, side, length: perRow * rowsOfStrip, grundy };
  const picture = useReply("picture", question, typingPause, ["side", "length"]);
  const figure = useRef<HTMLDivElement>(null);
  const here =
    answer.fresh && answer.reply!.answer.parts.length === 1
      ? answer.reply!.answer.parts[0]!.position
      : null;
  const title = titleOf(state);
  const file = () => {
    const legend = [...figure.current!.querySelectorAll<HTMLElement>(".legend li")];
    const lines = legend.map((item) => [item.dataset.sign, item.textContent].join(" ").trim());
    return pictureFile(figure.current!.querySelector(".grid")!, title, lines);
  };
  return (
    <Shown of={picture} quiet={quiet}>
      {(data) => (
        <div class="picture" ref={figure}>
          <h3>{title}</h3>
          <Figure
            {...{ data, side, perRow, here }}
            typed={state.position}
            values={grundy}
            names={form?.names ?? []}
          />
          <div class="row">
            {data.axes === 2 ? (
              <Choice name="side" label={t("Size")} words={(n) => `${n} × ${n}`} />
            ) : (
              <Choice name="perRow" label={t("Numbers in a row")} />
            )}
            {picture.fresh && (
              <SaveButton file="picture.svg" text={file}>
                SVG
              </SaveButton>
            )}
          </div>
        </div>
      )}
    </Shown>
  );
}

interface FigureProps {
  data: Picture;
  side: number;
  perRow: number;
  values: boolean;
  names: string[];
  /** The text in the position's box, and the position that the engine read in it. */
  typed: string;
  here: Position | null;
}

function Figure({ data, side, perRow, values, names, typed, here }: FigureProps) {
  const { axes, fixed, cells, reached } = data;
  // A new position takes over from the square that was pointed at.
  const [pointing, setPointing] = useState({ point: null as Point | null, typed });
  const pointed = pointing.typed === typed ? pointing.point : null;
  const [columns, rows] = axes === 2 ? [side, side] : [perRow, rowsOfStrip];
  const numbersAt = ([x, y]: Point) => (axes === 2 ? [x, y] : [y * perRow + x]);
  const positionAt = (point: Point) => [...fixed, ...numbersAt(point).map(String)];
  const byPosition = new Map(cells.map((cell) => [cell.position.join(), cell]));
  const cellAt = (point: Point) => byPosition.get(positionAt(point).join());

  /** Null if the picture does not hold that position. */
  const pointOf = (position: Position): Point | null => {
    const [x = NaN, y = NaN] = position.slice(fixed.length).map(Number);
    const point: Point = axes === 2 ? [x, y] : [x % perRow, Math.floor(x / perRow)];
    const drawn = cellAt(point)?.parts[0]?.position;
    return point[0] < columns && point[1] < rows && drawn?.join() === position.join()
      ? point
      : null;
  };
  const current = here && pointOf(here);
  const shown = pointed ?? current;
  const cell = shown && cellAt(shown);
  const moves = cell ? (cell.drawing_moves ?? cell.moves) : [];
  const targets = moves.flatMap((move) => move.to.map(pointOf)).filter((point) => point !== null);
  const largest = Math.max(1, ...cells.map(({ grundy }) => Number(grundy)));

  const absence = (point: Point) =>
    Math.max(...numbersAt(point)) < reached
      ? t("The game has no such position.")
      : t("Not worked out.");
  const square = (point: Point): Square => {
    const found = cellAt(point);
    const label = `${positionText(positionAt(point))} ${found ? verdictText(found.winner) : absence(point)}`;
    if (!found) return { label, classes: ["absent"], disabled: true };
    return {
      label,
      classes: [
        "pickable",
        found.winner,
        isSame(point, current) && "here",
        targets.some((to) => isSame(to, point)) && "target",
      ],
      content: <Face cell={found} number={axes === 1} largest={values ? largest : 0} />,
    };
  };
  const pick = (point: Point) => {
    if (!cellAt(point)) return;
    const position = positionAt(point).join(" ");
    setPointing({ point, typed: position });
    if (position !== typed) go({ ...newGame, position });
  };
  const axisName = (i: number) => names[fixed.length + i] ?? t("Heap {}", fixed.length + i + 1);
  const bases = new Set(cells.map(({ basis }) => basis));
  return (
    <>
      <Grid
        label={t("Picture")}
        {...{ columns, rows, square }}
        axes={axes === 2 ? [axisName(0), axisName(1)] : undefined}
        home={current ?? undefined}
        arrows={axes === 2 && shown ? targets.map((to) => ({ from: shown, to })) : []}
        piece={axes === 2 && current ? { at: current, shape: frame } : undefined}
        onPoint={(point) => setPointing({ point, typed })}
        onPick={pick}
      />
      <div class="beside">
        <div class="readout">
          {shown ? (
            <>
              <b>{positionText(positionAt(shown))}</b>
              <p class={cell?.winner}>{cell ? verdictText(cell.winner) : absence(shown)}</p>
              {moves.length > 0 && (
                <p>
                  → {moves.map((move) => partsText(move.to)).join(t(", "))}
                  {cell?.truncated && "…"}
                </p>
              )}
            </>
          ) : (
            <p class="muted">
              {t(
                "Point at a square for its verdict and its winning moves. A click makes it the position.",
              )}
            </p>
          )}
        </div>
        <ul class="legend">
          <li class="losing" data-sign="●">
            {t("The player to move loses.")}
          </li>
          {cells.some(({ winner }) => winner === "draw") && (
            <li class="drawn" data-sign="◇">
              {t("It is a draw.")}
            </li>
          )}
          {values && <li>{t("Small figures are Grundy values.")}</li>}
          {fixed.length > 0 && <li>{t("Each position begins with {}.", positionText(fixed))}</li>}
          {reached < (axes === 2 ? side : columns * rows) && (
            <li>
              {t("Only numbers below {} were worked out.", reached)}{" "}
              {respelled(data.setback, data.place).split("\n")[0]}
            </li>
          )}
          {bases.has("conjectured") && (
            <li>
              <Standing basis="conjectured" />
            </li>
          )}
        </ul>
      </div>
    </>
  );
}

/** `largest` is the largest Grundy value, or 0 if values are not shown. */
function Face({ cell, number, largest }: { cell: Cell; number: boolean; largest: number }) {
  const value = largest > 0 ? cell.grundy : null;
  return (
    <>
      {value !== null && (
        <rect
          class="heat"
          x={-18}
          y={-18}
          width={36}
          height={36}
          rx={number ? 7 : 3}
          opacity={(0.4 * Number(value)) / largest}
        />
      )}
      {cell.winner === "second" && (number ? <circle class="mark" r={16} /> : losingMark)}
      {cell.winner === "draw" && <path class="draw-mark" d="M0-17L17 0L0 17L-17 0z" />}
      {number && <text y={value === null ? 0 : -5}>{cell.position[0]}</text>}
      {value !== null && (
        <text class={number ? "value" : undefined} y={number ? 9 : 0}>
          {value}
        </text>
      )}
    </>
  );
}
