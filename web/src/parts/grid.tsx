// A board of squares in SVG, for pointer and keyboard alike. Tab reaches one square, the arrows
// move among them, and Enter picks one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export type Point = readonly [x: number, y: number];

export interface Square {
  /** What a screen reader says. */
  label: string;
  classes?: (string | false | undefined)[];
  /** Drawn about the middle of the square, whose side is `unit`. */
  content?: ComponentChildren;
  disabled?: boolean;
}

interface Props {
  label: string;
  columns: number;
  rows: number;
  /** With axes, rows count upwards and the edges are numbered. */
  axes?: readonly [string, string];
  /** Null leaves a gap. */
  square: (point: Point) => Square | null;
  /** Where Tab lands at first. */
  home?: Point;
  arrows?: { from: Point; to: Point; kind?: string }[];
  piece?: { at: Point; shape: ComponentChildren };
  /** It hears of a disabled square too. */
  onPick?: (point: Point, byKey: boolean) => void;
  onPoint?: (point: Point | null) => void;
}

const unit = 40;

export const upto = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
export const isSame = (a: Point, b: Point | null | undefined): boolean =>
  a[0] === b?.[0] && a[1] === b[1];

export function Grid({
  label,
  columns,
  rows,
  axes,
  square,
  home,
  arrows,
  piece,
  onPick,
  onPoint,
}: Props) {
  const [focused, setFocused] = useState<Point | null>(null);
  const exists = (point: Point | null | undefined): point is Point =>
    !!point &&
    point[0] >= 0 &&
    point[0] < columns &&
    point[1] >= 0 &&
    point[1] < rows &&
    !!square(point);
  const tabStop = [focused, home].find(exists) ?? [0, 0];
  const middle = ([x, y]: Point): Point => [
    (x + 0.5) * unit,
    ((axes ? rows - 1 - y : y) + 0.5) * unit,
  ];

  const onKey = (event: KeyboardEvent, point: Point) => {
    const up = axes ? 1 : -1;
    const steps: Record<string, Point | undefined> = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, up],
      ArrowDown: [0, -up],
    };
    const step = steps[event.key];
    if (step) {
      const board = (event.currentTarget as SVGElement).ownerSVGElement;
      board
        ?.querySelector<SVGElement>(`[data-at="${point[0] + step[0]},${point[1] + step[1]}"]`)
        ?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      onPick?.(point, true);
    } else {
      return;
    }
    event.preventDefault();
  };

  const drawSquare = (point: Point) => {
    const found = square(point);
    if (!found) return null;
    const isDark = axes && (point[0] + point[1]) % 2 === 0;
    return (
      <g
        key={point[0]}
        role="gridcell"
        aria-label={found.label}
        aria-disabled={found.disabled}
        data-at={point.join()}
        tabindex={isSame(point, tabStop) ? 0 : -1}
        class={["square", isDark && "dark", ...(found.classes ?? [])].filter(Boolean).join(" ")}
        transform={`translate(${middle(point).join()})`}
        onClick={() => onPick?.(point, false)}
        onKeyDown={(event) => onKey(event, point)}
        onPointerEnter={() => onPoint?.(point)}
        onFocus={() => {
          setFocused(point);
          onPoint?.(point);
        }}
        onBlur={() => {
          setFocused(null);
          onPoint?.(null);
        }}
      >
        {axes ? (
          <rect x={-20} y={-20} width={40} height={40} />
        ) : (
          <rect x={-18} y={-18} width={36} height={36} rx={7} />
        )}
        {found.content}
        {isSame(point, tabStop) && (
          <rect class="focus" x={-18} y={-18} width={36} height={36} rx={5} />
        )}
      </g>
    );
  };

  // The numbers on the edges keep their size on the screen, however many squares there are.
  const font = axes ? Math.max(columns, 10) * 1.3 : 0;
  const [left, top, bottom] = [1.6 * font, 1.5 * font, 2.8 * font];
  const box = [-left, -top, columns * unit + left, rows * unit + top + bottom];
  return (
    <svg
      class={axes ? "grid plane" : "grid strip"}
      style={{ "--columns": columns }}
      viewBox={box.join(" ")}
      role="grid"
      aria-label={label}
      onPointerLeave={() => onPoint?.(null)}
    >
      {(axes ? upto(rows).reverse() : upto(rows)).map((y) => (
        <g key={y} role="row">
          {upto(columns).map((x) => drawSquare([x, y]))}
        </g>
      ))}
      <g class="overlay" aria-hidden="true">
        {axes && <Edges side={columns} names={axes} font={font} />}
        {arrows?.map(({ from, to, kind }, i) => (
          <Arrow key={i} from={middle(from)} to={middle(to)} kind={kind} />
        ))}
        {piece && (
          <g class="piece" style={{ transform: `translate(${middle(piece.at).join("px,")}px)` }}>
            {piece.shape}
          </g>
        )}
      </g>
    </svg>
  );
}

function Edges({
  side,
  names,
  font,
}: {
  side: number;
  names: readonly [string, string];
  font: number;
}) {
  const every = side > 24 ? 5 : side > 16 ? 2 : 1;
  const length = side * unit;
  return (
    <g class="edges" font-size={font}>
      {upto(side)
        .filter((n) => n % every === 0)
        .map((n) => (
          <g key={n}>
            <text x={(n + 0.5) * unit} y={length + 0.8 * font}>
              {n}
            </text>
            <text x={-0.85 * font} y={length - (n + 0.5) * unit}>
              {n}
            </text>
          </g>
        ))}
      <text class="across" x={length} y={length + 2.1 * font}>
        {names[0]} →
      </text>
      <text class="upward" x={-1.2 * font} y={-0.8 * font}>
        ↑ {names[1]}
      </text>
    </g>
  );
}

function Arrow({ from, to, kind = "" }: { from: Point; to: Point; kind?: string }) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(dx, dy) - 15;
  return (
    <path
      class={`arrow ${kind}`}
      transform={`translate(${from.join()}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      d={`M14 0H${tip}m-10-8l10 8l-10 8`}
    />
  );
}

/** The mark of a losing position. */
export const losingMark = <circle class="mark" r={12} />;

export const queen = (
  <>
    <circle r={18} />
    <path d="M-9 6L-12-6l6.5 5.5L-4-10l4 8.5L4-10l1.5 9.5L12-6L9 6zM-9 8h18v3h-18z" />
  </>
);
