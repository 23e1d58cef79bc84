import type { Move, Position } from "../../engine/protocol";
import { lastTurn } from "../../parts/use-match";
import { say } from "../../words";
import { xorOf, xorText } from "../binary";
import type { Lesson, LessonBoardProps } from "../lesson";

const root = 1;
/** Edge i leads up from the vertex `below` to the vertex i + 2, which is drawn at x and y. */
const edges = [
  { below: 1, x: 115, y: 210 },
  { below: 2, x: 45, y: 140 },
  { below: 2, x: 165, y: 130 },
  { below: 3, x: 35, y: 45 },
  { below: 4, x: 115, y: 40 },
  { below: 4, x: 215, y: 40 },
  { below: 1, x: 255, y: 220 },
  { below: 8, x: 280, y: 130 },
  { below: 9, x: 295, y: 40 },
].map((edge, i) => ({ ...edge, top: i + 2, name: "ABCDEFGHI"[i]!, number: String(i) }));
type Edge = (typeof edges)[number];

const ground = { x: 180, y: 285 };
const placeOf = (vertex: number) => edges[vertex - 2] ?? ground;

const standingOn = (vertex: number, cut: Position): Edge[] =>
  edges.filter(({ below, number }) => below === vertex && !cut.includes(number));
const allAbove = (vertex: number, cut: Position): Edge[] =>
  standingOn(vertex, cut).flatMap((edge) => [edge, ...allAbove(edge.top, cut)]);
/** Of the edge together with all that it carries. */
const valueOf = (edge: Edge, cut: Position): number =>
  1 + xorOf(standingOn(edge.top, cut).map((above) => valueOf(above, cut)));

const edgeCutBy = (cut: Position, { to }: Move): Edge | undefined =>
  edges.find(({ number }) => to[0]?.includes(number) && !cut.includes(number));

function Board({ match, play, showsIdea }: LessonBoardProps) {
  const cut = lastTurn(play).parts.flat();
  const standing = allAbove(root, cut);
  const drawLine = (edge: Edge) => {
    const { x, y } = placeOf(edge.below);
    return (
      <path
        key={edge.name}
        class={standing.includes(edge) ? "stem" : "stem gone"}
        d={`M${x} ${y}L${edge.x} ${edge.y}`}
      />
    );
  };
  const drawButton = (edge: Edge) => {
    const isOwn = (move: Move) => edgeCutBy(cut, move) === edge;
    const move = match.offered.find(isOwn);
    const from = placeOf(edge.below);
    const [x, y] = [(from.x + edge.x) / 2, (from.y + edge.y) / 2];
    return (
      <button
        key={edge.name}
        class={["edge", move && "legal", match.lit.some(isOwn) && "hinted"]
          .filter(Boolean)
          .join(" ")}
        style={{ left: `${x / 3.3}%`, top: `${y / 3}%` }}
        aria-disabled={!move}
        onClick={() => move && match.play(move)}
      >
        {edge.name}
        {showsIdea && <b>{valueOf(edge, cut)}</b>}
      </button>
    );
  };
  return (
    <div class="bush" role="group" aria-label={say("The tree", "树")}>
      <svg viewBox="0 0 330 300" aria-hidden="true">
        <path class="ground" d={`M10 ${ground.y}H320`} />
        {edges.map(drawLine)}
        {standing.map(({ name, x, y }) => (
          <circle key={name} cx={x} cy={y} r={5} />
        ))}
      </svg>
      {standing.map(drawButton)}
    </div>
  );
}

export const lesson = (): Lesson => ({
  name: say("Hackenbush", "删边"),
  title: say("Hackenbush", "树上删边游戏"),
  rules: [
    say(
      "A tree of lines, called edges, grows from the ground. Each turn, cut one edge.",
      "地上长着一棵由线段组成的树，这些线段叫作边。每次删去一条边。",
    ),
    say(
      "Whatever no longer hangs together with the ground falls away.",
      "不再和地面相连的部分会一起掉下来。",
    ),
    say("Whoever cuts the last edge wins.", "谁删去最后一条边，谁就赢。"),
  ],
  intro: () => (
    <p>
      {say(
        "A stalk of 3 edges can be cut down to 2, 1 or 0, so it is a Nim heap of 3. Branches that meet are a sum, and add by XOR. So work from the top: the value of an edge, with all that it carries, is 1 more than the XOR of the edges that stand on it. The board shows it beside the edge’s letter.",
        "一根 3 条边的细枝，可以剪成 2 条、1 条或 0 条，所以它就是尼姆博弈里 3 颗的一堆。长在同一点上的几根枝是游戏的和，值要取异或。于是可以从上往下算：一条边连同它上面的部分，值等于直接长在它上面的各条边的值的异或，再加 1。棋盘上，字母旁边的数就是这个值。",
      )}
    </p>
  ),

  game: { game: "hackenbush", rules: edges.map(({ below, top }) => `${below} ${top}\n`).join("") },
  start: "[]",
  howToMove: say("Tap an edge’s letter to cut it.", "点一条边上的字母，就删去这条边。"),
  fits: (parts) => parts.length === 1,
  Board,
  words: (before, move) =>
    say("cut edge {}", "删去边 {}", edgeCutBy(before.flat(), move)?.name ?? ""),
  why(parts) {
    const values = standingOn(root, parts.flat()).map((edge) => valueOf(edge, parts.flat()));
    return values.length === 0
      ? ""
      : say(
          "The XOR of the edges on the ground is {}.",
          "地面上各条边的值的异或是 {}。",
          xorText(values),
        );
  },

  notation: say(
    "A vertex is a point where edges end. The theorem also covers pictures with a cycle, that is, a way round and back to its start. A loop is an edge from a vertex to itself. In a tree there are neither.",
    "边的端点叫作顶点。定理还适用于有环的图形，环就是能绕一圈回到起点的路；自环是从一个顶点连回它自己的边。树上没有环，也没有自环。",
  ),
  theorem: "hackenbush",
  reason: [
    say(
      "Let what stands on an edge have the value v. Cutting the edge itself leaves nothing, which has the value 0.",
      "设一条边上面的部分值为 v。如果删去这条边本身，就什么也不剩，值为 0。",
    ),
    say(
      "A cut higher up can change v to any smaller value, but cannot keep it. The tree is then smaller, so the rule already holds for it, and the edge has the value 1, 2, … or v, but never v + 1.",
      "如果在上面的部分里删边，可以把 v 变成任何更小的值，却不能保持 v 不变。这时树变小了，规律对它已经成立，所以连同这条边的值可以是 1、2……直到 v，但不会是 v + 1。",
    ),
    say(
      "So the least value that is missing is v + 1. Branches of equal value can therefore stand in for each other anywhere in a tree, which is called the colon principle.",
      "所以缺的值里最小的是 v + 1。由此可见，值相同的两根枝，在树上任何地方都可以互相替换。这叫冒号原理。",
    ),
  ],

  exercise: {
    position(dice) {
      const cut = new Set([dice(1, 5), dice(3, 5), dice(7, 9)].filter((i) => i < edges.length));
      return [...cut].sort().join(" ");
    },
  },
  program: {
    input: "{n G[n - 1]}...",
    about: say(
      "It reads the count of vertices, and then the two ends of each edge. Vertex 1 is the ground.",
      "程序先读入顶点数，再读入每条边的两个端点。顶点 1 是地面。",
    ),
  },
});
