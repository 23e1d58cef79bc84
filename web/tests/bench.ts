// The module's time beside the native program's: scripts/web bench
import { askModule, example, expect, native, pageSizes, test } from "./support";

const repeats = 5;
const works = [
  [
    "`discover`, Wythoff's rules",
    { ask: "discover", game: "rules.game", rules: example("wythoff") },
  ],
  [
    "`discover`, `wythoff-near.game`",
    { ask: "discover", game: "rules.game", rules: example("wythoff-near") },
  ],
  ["Octal 0.6 to 2^18", { ask: "solve", game: "octal:0.6", position: "2^18" }],
  ["Octal 0.007 to 2^16", { ask: "solve", game: "octal:0.007", position: "2^16" }],
  ["Grundy's game to 2^20", { ask: "solve", game: "grundy", position: "2^20" }],
] as const;

test("times", async ({ page }) => {
  console.log("| Work | Module, s | Native, s | Ratio |\n|---|---|---|---|");
  for (const [name, question] of works) {
    const words = [
      question.ask,
      question.game,
      ...("position" in question ? [question.position] : []),
      "--json",
    ];
    let [ours, theirs] = [Infinity, Infinity];
    for (let i = 0; i < repeats; i++) {
      // Each run has a new page and a new worker, so it is a first call.
      await page.goto("about:blank");
      const { reply, seconds } = await askModule(page, question);
      const start = performance.now();
      const { stdout } = native(words, "rules" in question ? { "rules.game": question.rules } : {});
      theirs = Math.min(theirs, (performance.now() - start) / 1000);
      ours = Math.min(ours, seconds);
      expect(reply.discovery ?? reply.answer).toEqual(JSON.parse(stdout));
    }
    console.log(
      `| ${name} | ${ours.toPrecision(2)} | ${theirs.toPrecision(2)} | ${(ours / theirs).toFixed(1)} |`,
    );
  }
});

test("sizes", () => {
  const [first, whole] = Object.values(pageSizes()).map((bytes) => Math.round(bytes / 1000));
  console.log("\n| Gzipped | KB |\n|---|---|");
  console.log(`| The first lesson, before the engine | ${first} |\n| The whole page | ${whole} |`);
});
