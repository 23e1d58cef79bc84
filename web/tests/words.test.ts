import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, root, test } from "./support";

/** The first argument of each call of `t`, or null where that is no literal. */
function phrases(path: string) {
  const found: (string | null)[] = [];
  const visit = (node: ts.Node) => {
    if (
      ts.isCallExpression(node) &&
      ts.isIdentifier(node.expression) &&
      node.expression.text === "t"
    )
      found.push(ts.isStringLiteral(node.arguments[0]) ? node.arguments[0].text : null);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest));
  return found;
}

function places(text: string) {
  let next = 0;
  return new Set(
    [...text.matchAll(/\{(\d*)\}/g)].map(([, place]) => (place ? Number(place) : next++)),
  );
}

test("every phrase of the page has its Chinese, with the same places for values", () => {
  const chinese = JSON.parse(readFileSync(`${root}/words/zh.json`, "utf8"));
  const all = readdirSync(`${root}/web/src`, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => phrases(`${root}/web/src/${name}`));
  expect(all.length).toBeGreaterThan(200);
  expect(all).not.toContain(null);
  expect(all.filter((phrase) => !chinese[phrase!])).toEqual([]);
  for (const phrase of all) expect(places(chinese[phrase!]), phrase!).toEqual(places(phrase!));
});
