import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { inNotation } from "../src/parts/notation";
import { expect, root, test } from "./support";

/** For each call of the function, its arguments, with null for those that are no literals. */
function callsIn(path: string, name: string) {
  const found: (string | null)[][] = [];
  const visit = (node: ts.Node) => {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      node.expression.text === name
    )
      found.push(node.arguments.map((one) => (ts.isStringLiteral(one) ? one.text : null)));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest));
  return found;
}

const calls = (name: string) =>
  readdirSync(`${root}/web/src`, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && file !== "words.ts")
    .flatMap((file) => callsIn(`${root}/web/src/${file}`, name));

function places(text: string) {
  let next = 0;
  return new Set(
    [...text.matchAll(/\{(\d*)\}/g)].map(([, place]) => (place ? Number(place) : next++)),
  );
}

test("every phrase of the page has its Chinese, with the same places for values", () => {
  const chinese = JSON.parse(readFileSync(`${root}/words/zh.json`, "utf8"));
  const all = calls("t").map(([english]) => english);
  expect(all.length).toBeGreaterThan(150);
  expect(all).not.toContain(null);
  expect(all.filter((phrase) => !chinese[phrase!])).toEqual([]);
  for (const phrase of all) expect(places(chinese[phrase!]), phrase!).toEqual(places(phrase!));
});

test("so has every sentence of a lesson", () => {
  expect(calls("say").length).toBeGreaterThan(200);
  for (const [english, chinese] of calls("say")) {
    expect(chinese, english).toBeTruthy();
    expect(places(chinese!), english).toEqual(places(english!));
  }
});

test("a formula keeps its meaning in mathematical notation", () => {
  for (const [code, notation] of [
    ["n % 7 in {0, 2}", "n mod 7 ∈ {0, 2}"],
    ["(n % 5) / 2 != a * b % 3", "⌊(n mod 5) / 2⌋ ≠ (a·b) mod 3"],
    ["a % 4 * 2 + 3 * b / 2 * c", "(a mod 4)·2 + ⌊3·b / 2⌋·c"],
    ["take -n / 2 - 2^k / h[i / 2]", "take ⌊-n / 2⌋ − ⌊2^k / h[⌊i / 2⌋]⌋"],
    ["(abs(a - b) + isqrt(5 * (a - b)^2)) / 2", "⌊(|a − b| + ⌊√(5·(a − b)²)⌋) / 2⌋"],
    ["(a xor b) <= n^20, where φ = (√5 + 1)/2", "(a ⊕ b) ≤ n^20, where φ = (√5 + 1)/2"],
  ])
    expect(inNotation(code)).toBe(notation);
});
