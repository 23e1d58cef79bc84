// The parts that only Wythoff's lesson has.
import { useState } from "preact/hooks";
import type { Position } from "../engine/protocol";
import { typingPause, useReply } from "../engine/use-reply";
import { TextBox } from "../parts/controls";
import { Grid, isSame, losingMark, queen, upto, type Point } from "../parts/grid";
import { Icon } from "../parts/icon";
import { Shown } from "../parts/result";
import { abridged, positionText } from "../parts/wording";
import { t } from "../words";

const game = "wythoff";
const pairCount = 10;

/** The pairs one by one, each starting at the least number that no earlier pair has used. */
export function Pairs() {
  const pairs = useReply("losing", { game, first: String(pairCount) });
  const [last, setLast] = useState(1);
  const draw = (all: Position[]) => {
    const built = all.slice(0, last + 1);
    const [a = "", b = ""] = built.at(-1) ?? [];
    const classOf = (n: string) =>
      n === a || n === b ? "new" : built.flat().includes(n) ? "used" : "";
    return (
      <>
        <p class="numbers" aria-hidden="true">
          {upto(Number(all.at(-1)?.[1]) + 1).map((n) => (
            <span key={n} class={classOf(String(n))}>
              {n}
            </span>
          ))}
        </p>
        <p role="status">
          {t("Pair {0}: the least unused number is {1}, and {1} + {0} = {2}.", last, a, b)}
        </p>
        <ul class="slots">
          {built.map((pair) => (
            <li key={pair.join()} class="filled">
              {positionText(pair)}
            </li>
          ))}
        </ul>
      </>
    );
  };
  const isDone = last === pairCount - 1;
  return (
    <section class="card">
      <h2>{t("Build the pairs")}</h2>
      <p>
        {t(
          "Start with (0, 0). For pair i, take the least number that is not yet used, and add i to get its partner.",
        )}
      </p>
      <Shown of={pairs}>{draw}</Shown>
      <div class="row">
        <button onClick={() => setLast(isDone ? 1 : last + 1)}>
          {isDone ? t("Start again") : t("Next pair")}
        </button>
      </div>
    </section>
  );
}

const side = 14;

interface Fact {
  claim: string;
  reason: string;
  /** What is said instead, of a square that the fact is not about. */
  otherwise?: { atLosing: boolean; text: string };
  start: Point;
  /** The squares to light up. Without it, they are those that the queen can reach. */
  line?: (square: Point, queen: Point) => boolean;
}

const facts = (): Fact[] => [
  {
    claim: t("Each row and each column has exactly one losing square."),
    reason: t(
      "Every number is in exactly one pair. For large numbers, the square lies beyond this board.",
    ),
    start: [4, 6],
    line: ([x, y], [a, b]) => x === a || y === b,
  },
  {
    claim: t("Each diagonal has exactly one losing square."),
    reason: t(
      "A diagonal keeps the difference of the heaps, and each difference belongs to exactly one pair.",
    ),
    start: [8, 11],
    line: ([x, y], [a, b]) => y - x === b - a,
  },
  {
    claim: t("From a losing square, no move reaches another."),
    reason: t(
      "A move keeps the row, the column or the diagonal, and the queen already stands on its only losing square.",
    ),
    otherwise: {
      atLosing: false,
      text: t(
        "This square is not a losing one, and the arrows show its winning moves. To test the fact, tap a square with an orange mark.",
      ),
    },
    start: [10, 6],
  },
  {
    claim: t("From any other square, some move reaches a losing one."),
    reason: t(
      "Let a ≤ b. If the partner of a is less than b, lower b to it. Otherwise the pair with the difference b − a is smaller, so take from both.",
    ),
    otherwise: {
      atLosing: true,
      text: t(
        "This is a losing square, so no move reaches another. To test the fact, tap a square with no mark.",
      ),
    },
    start: [11, 8],
  },
];

export function FourFacts() {
  const [chosen, setChosen] = useState(0);
  const [picked, setPicked] = useState<Point | null>(null);
  const fact = facts()[chosen]!;
  const at = picked ?? fact.start;
  const position = at.join(" ");
  const losing = useReply("losing", { game, upto: String(side - 1), ordered: true });
  const reach = useReply("play", { game, position, moves: [] });
  const wins = useReply("solve", { game, position });

  const reached = new Set(reach.fresh ? reach.reply!.legal.map((move) => String(move.to)) : []);
  const winning = wins.fresh && !fact.line ? wins.reply!.answer.moves : [];
  const arrows = winning.map(({ to }) => ({
    from: at,
    to: [Number(to[0]?.[0]), Number(to[0]?.[1])] as const,
  }));
  const draw = (marks: Position[]) => (
    <Grid
      label={fact.claim}
      columns={side}
      rows={side}
      axes={["a", "b"]}
      home={at}
      piece={{
        at,
        shape: marks.map(String).includes(String(at)) ? <g class="losing">{queen}</g> : queen,
      }}
      arrows={arrows}
      onPick={setPicked}
      square={(point) => {
        const marked = marks.map(String).includes(String(point));
        const name = positionText(point.map(String));
        const lit = fact.line
          ? fact.line(point, at)
          : reached.has(String(point)) || isSame(point, at);
        return {
          label: marked ? t("{}, a losing position", name) : name,
          classes: ["pickable", lit && "lit"],
          content: marked && losingMark,
        };
      }}
    />
  );
  const isLosing = wins.fresh ? wins.reply!.answer.winner === "second" : null;
  const caption = fact.otherwise?.atLosing === isLosing ? fact.otherwise.text : fact.reason;
  const choose = (i: number) => {
    setChosen(i);
    setPicked(null);
  };
  return (
    <section class="card four-facts">
      <h2>
        {t("Four facts")} <small>{t("Choose a fact, then tap any square to test it.")}</small>
      </h2>
      <div class="facts">
        {facts().map(({ claim }, i) => (
          <button key={i} aria-pressed={i === chosen} onClick={() => choose(i)}>
            <span class="number">{i + 1}</span> {claim}
          </button>
        ))}
      </div>
      <Shown of={losing}>{draw}</Shown>
      <p role="status" aria-busy={wins.busy}>
        {(wins.fresh || !fact.otherwise) && caption}
      </p>
    </section>
  );
}

/** The usual shortcut of a contest program, run here so that it can be seen to fail. */
const byFloatingPoint = (i: bigint): number => Math.floor((Number(i) * (1 + Math.sqrt(5))) / 2);

export function FloatingPoint() {
  const [nth, setNth] = useState("102334155");
  const pair = useReply("losing", nth.trim() ? { game, nth } : null, typingPause);
  const compare = ([[a = "0", b = "0"] = []]: Position[]) => {
    const double = byFloatingPoint(BigInt(b) - BigInt(a));
    const rounded = String(Number.isFinite(double) ? BigInt(double) : double);
    return (
      <>
        <dl class="figures">
          <dt>{t("Exactly")}</dt>
          <dd>{abridged(a)}</dd>
          <dt>{t("With a double")}</dt>
          <dd>
            {[...rounded].map((digit, i) =>
              digit === a[i] ? digit : <mark key={i}>{digit}</mark>,
            )}
          </dd>
        </dl>
        <p role="status">
          <Icon name={rounded === a ? "tick" : "cross"} />{" "}
          {rounded === a ? t("Here they agree.") : t("Here the double is wrong.")}
        </p>
      </>
    );
  };
  return (
    <section class="card">
      <h2>{t("Where floating point goes wrong")}</h2>
      <p>
        {t(
          "Programs often work out ⌊iφ⌋ with a double, a kind of number that keeps about 16 digits. For some large i, the product iφ is so near a whole number that rounding may carry it across. boyi uses whole numbers only.",
        )}
      </p>
      <div class="row">
        <TextBox label={t("The pair’s number, i")} value={nth} onInput={setNth} wide />
        {["102334154", "102334155", "10^18"].map((i) => (
          <button key={i} class="chip" onClick={() => setNth(i)}>
            {i}
          </button>
        ))}
      </div>
      <Shown of={pair}>{compare}</Shown>
    </section>
  );
}
