// The module against the native program.
import { readdirSync } from "node:fs";
import { askModule, example, expect, native, pageSizes, root, test } from "./support";

const limits = ["--max-memory", "512M"];

/**
 * The two give the same JSON, or both refuse. The module has no clock, so a slow machine cannot cut
 * it short. The program has one, so where it meets a limit only the standing is compared.
 */
async function compare(page, question, words: string[], rules = "") {
  const { reply, failure } = await askModule(page, {
    game: "rules.game",
    rules,
    seconds: null,
    ...question,
  });
  const run = native([...words, "--json", ...limits], { "rules.game": rules });
  const json = reply && (reply.discovery ?? reply.answer);
  if (run.stdout.includes('"obstacle":"limit"'))
    expect(json.basis).toBe(JSON.parse(run.stdout).basis);
  else if (run.stdout) expect(json ?? failure, words.join(" ")).toEqual(JSON.parse(run.stdout));
  else expect(failure?.kind === "input" ? 2 : failure && 1, run.stderr).toBe(run.status);
  return json;
}

const compareSolve = (page, game: string, position: string, rules = "") =>
  compare(
    page,
    { ask: "solve", game, position, explain: true },
    ["solve", game, position, "--explain"],
    rules,
  );

for (const file of readdirSync(`${root}/examples`).filter((name) => name.endsWith(".game"))) {
  test(`${file} gives the same JSON`, async ({ page }) => {
    const rules = example(file.replace(".game", ""));
    await compare(page, { ask: "discover" }, ["discover", "rules.game"], rules);
    const { names, defaults } = (await askModule(page, { ask: "form", game: "rules.game", rules }))
      .reply;
    const position = ["3", "2", "7"].slice(0, names.length - defaults || 2).join(" ");
    expect(await compareSolve(page, "rules.game", position, rules)).toHaveProperty("winner");
  });
}

test("the catalogue's examples give the same JSON", async ({ page }) => {
  const pages = (await askModule(page, { ask: "catalogue" })).reply.filter(
    ({ usage }) => !usage.endsWith("FILE"),
  );
  expect(pages.length).toBeGreaterThan(10);
  for (const { example } of pages) {
    const [game, ...numbers] = example.split(" ");
    expect(await compareSolve(page, game, numbers.join(" "))).toHaveProperty("winner");
  }
});

test("numbers past 32 bits are not cut short", async ({ page }) => {
  for (const game of ["kayles", "subtract:1,3,4", "lasker", "bash:2^32+1", "fibonacci"]) {
    for (const position of ["2^32+5", "2^33+2^31 2^32", "10^18+1 3"])
      expect(await compareSolve(page, game, position)).toHaveProperty("winner");
  }
  for (const game of ["wythoff", "euclid", "moore:2^32+1", "staircase"])
    expect(await compareSolve(page, game, "10^300 2^1000+1")).toHaveProperty("winner");
  // These are searched, with their positions in a hash table.
  await compareSolve(page, "rules.game", "2^40+1", example("multiply"));
  await compareSolve(
    page,
    "rules.game",
    "2^33+7",
    "position n\nmove (n / k) for k in 2..9 if n > 0",
  );
  const { failure } = await askModule(page, {
    ask: "solve",
    game: "subtract:squares",
    position: "2^32+5",
  });
  expect(failure.message).toContain("heap 4294967301 is beyond reach");
});

test("families, values and claims give the same JSON", async ({ page }) => {
  const discover = ["discover", "rules.game"];
  await compare(
    page,
    { ask: "discover", parameters: ["k"] },
    [...discover, "--for", "k"],
    example("one-two-k"),
  );
  await compare(
    page,
    { ask: "discover", grundy: true },
    [...discover, "--grundy"],
    example("lasker"),
  );
  await compare(
    page,
    { ask: "discover", claim: "a == b" },
    [...discover, "--claim", "a == b"],
    example("wythoff"),
  );
});

test("the first lesson takes at most 100 KB gzipped, and the whole page 1.8 MB", () => {
  const { first, whole } = pageSizes();
  expect(first).toBeGreaterThan(10_000);
  expect(first).toBeLessThan(100_000);
  expect(whole).toBeGreaterThan(1_000_000);
  expect(whole).toBeLessThan(1_800_000);
});
