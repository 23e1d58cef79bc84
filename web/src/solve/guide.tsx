// The whole rule language by example. Each example is a game, which a button opens.
import { openGame } from "../store";
import { say, t } from "../words";
import { clean } from "./examples";
import { ofLists, ofNumbers, ranges } from "./vocabulary";

type Example = [position: string, meaning: string, ...lines: string[]];

const examples = (): Example[] => [
  [
    "10",
    say(
      "A position is some numbers, and take subtracts from them. A number never falls below 0. Who cannot move loses.",
      "局面由几个数组成，take 表示从中减去多少。数不能变成负数。无步可走的一方输。",
    ),
    "position n",
    "take (k) for k in {1, 3, 4}",
  ],
  [
    "3 5 7",
    say(
      "In a game of one number, several numbers are several heaps. 1.. has no end. The default is last mover wins.",
      "局面只有一个数时，给出几个数就是几堆。1.. 表示没有上限。默认是走最后一步的一方赢（last mover wins），这里改成了输。",
    ),
    "position n",
    "take (k) for k in 1..",
    "last mover loses",
  ],
  [
    "10",
    say(
      "A parameter is a constant, which a theorem may leave free and a judge’s input may give. require says which values and positions exist.",
      "参数是常量：求定理时可以让它取任意值，也可以从评测输入中读入。require 规定哪些取值和局面存在。",
    ),
    "param m = 3",
    "require m >= 1",
    "position n",
    "take (k) for k in 1..m",
  ],
  [
    "4 15",
    say(
      "move gives the new position, and if a condition. unordered keeps the numbers in ascending order. / rounds down.",
      "move 给出新局面，if 给出条件。unordered 让各数始终从小到大排列。/ 向下取整。",
    ),
    "position a, b unordered",
    "move (a, b - k * a) for k in 1..b / a if a > 0",
  ],
  [
    "20",
    say("A number with a default may be left out at the start.", "带默认值的数，开局时可以不写。"),
    "position n, limit = max(n - 1, 0)",
    "move (n - k, 2 * k) for k in 1..limit",
  ],
  [
    "25",
    say(
      "let names an expression. A choice goes in brackets. Conditions are joined by and, or and not.",
      "let 给表达式起名字。“如果……否则……”要写在括号里。条件用 and、or、not 连接。",
    ),
    "position n",
    "let step(x) = (x / 2 if x % 2 == 0 else 1)",
    "take (step(n)) if n > 0",
    "take (p) for p in primes upto 7 if not (p == 5 or p > 2 and n % p == 0)",
  ],
  [
    "6 0",
    say(
      "lose if, win if and draw if end the game, and speak of the player to move.",
      "lose if、win if、draw if 表示游戏结束，输赢都是对轮到走的一方而言。",
    ),
    "position a, b",
    "lose if a + b == 3",
    "win if a == 1",
    "draw if b == 9",
    "take 2 from a, -1 from b",
    "take 1 from a",
  ],
  [
    "5",
    say(
      "Play may go round for ever, if the rules call that a draw.",
      "如果规则把永远走不完算作和局，局面就可以循环。",
    ),
    "position n",
    "endless play draws",
    "take (3)",
    "move (2 * n) if 1 <= n <= 10",
  ],
  [
    "10",
    say(
      "A move may leave several parts. Each later move is made in one of them.",
      "一步之后可以留下几个子游戏，以后每一步只在其中一个里走。",
    ),
    "position n",
    "move (i) and (n - i - 1) for i in 0..n - 1",
    "split [n / 3] * 3 if n > 0 and n % 3 == 0",
  ],
  [
    "3 5 7",
    say(
      "h[] is a list of any length, counted from 0. positive drops its zeros.",
      "h[] 是任意长的列表，下标从 0 开始。positive 会去掉其中的 0。",
    ),
    "position h[] positive",
    "take k from h[i] for i in indices(h) for k in 1.. if h[i] == max(h)",
  ],
  [
    "1 2 3",
    say(
      "Lists can be built, cut and joined. h[i..j] has both its ends.",
      "列表可以构造、截取和拼接。h[i..j] 包含两端。",
    ),
    "position h[]",
    "move (h[1..len(h) - 1]) if len(h) > 0",
    "move ([x - 1 for x in h if x > 1]) if sum(h) > 0",
  ],
  [
    "2",
    say(
      "A graph is data, which all positions share. G[u] lists the neighbours of u. For a directed graph write arcs.",
      "图是所有局面共用的数据。G[u] 是 u 的邻点列表。有向图写 arcs。",
    ),
    "param G = edges {(1, 2), (2, 3), (2, 4), (4, 5)}",
    "position u, back = 0",
    "move (v, u) for v in G[u] if v != back",
  ],
  [
    "",
    say(
      "A list is data too, and 'a' is the code of a letter. score gives points to the player who moves, and again another move.",
      "列表也是数据，'a' 表示字母的编码。score 给走这一步的一方加分，again 让这一方再走一步。",
    ),
    "param a = [141, 592, 653]",
    "position i = 0",
    "move (i + 1) if i < len(a) score a[i]",
    "move (i + 1) if i < len(a) score -a[i] again",
  ],
  [
    "4 6",
    say(
      "Here a turn must move in every heap that has a move.",
      "这里，每个回合都必须在所有还能走的堆里各走一步。",
    ),
    "parts move together",
    "position n",
    "take (k) for k in 1..2",
  ],
  [
    "4 6",
    say("Here the first to empty any heap wins.", "这里，谁先取完任意一堆谁就赢。"),
    "one part ends the game",
    "position n",
    "take (k) for k in 1..2",
  ],
];

export function Guide() {
  const signs: [string, string][] = [
    [
      "+ - * / % ^ xor & | << >> == != < <= > >=",
      say(
        "Whole numbers of any size. % is the remainder, and ^ a power. # starts a comment.",
        "整数不限大小。% 是取余数，^ 是乘方。# 之后是注释。",
      ),
    ],
    [
      ofNumbers.join(" "),
      say("Functions of numbers, as in gcd(a, b).", "数的函数，如 gcd(a, b)。"),
    ],
    [
      ofLists.join(" "),
      say(
        "Functions of lists, as in without(h, i). digits(n) is a list.",
        "列表的函数，如 without(h, i)。digits(n) 得到一个列表。",
      ),
    ],
    [
      ranges.join(" "),
      say(
        "More ranges for a loop, as in squares, powers(2), divisors(n) and subsets(h).",
        "循环还可以用这些范围，如 squares、powers(2)、divisors(n)、subsets(h)。",
      ),
    ],
  ];
  return (
    <details class="guide">
      <summary>{t("How to write rules")}</summary>
      {examples().map(([position, meaning, ...lines]) => (
        <div key={meaning} class="example">
          <p class="muted">{meaning}</p>
          <code>{lines.join("\n")}</code>
          <button
            class="chip"
            onClick={() =>
              openGame({ ...clean, source: "rules", rules: `${lines.join("\n")}\n`, position })
            }
          >
            {t("Try it")}
          </button>
        </div>
      ))}
      {signs.map(([code, meaning]) => (
        <div key={code} class="example">
          <p class="muted">{meaning}</p>
          <code>{code}</code>
        </div>
      ))}
    </details>
  );
}
