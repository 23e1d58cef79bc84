import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, root, test } from "./support";

const source = `${root}/web/src`;
const stem = (name: string) => name.replace(/\.tsx?$/, "");

function importsOf(name: string): string[] {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(source, name), "utf8"));
  return importedFiles.map(({ fileName }) => join(dirname(name), fileName));
}

test("no file of the page imports itself by way of others, even for a type", () => {
  const names = readdirSync(source, { recursive: true, encoding: "utf8" });
  const left = new Map(
    names.filter((name) => /\.tsx?$/.test(name)).map((name) => [stem(name), importsOf(name)]),
  );
  expect(left.get("solve/solve")).toContain("solve/panel");
  // Files that import none of the rest are taken away. Only a circle can keep any back.
  for (let rounds = left.size; rounds > 0; rounds--)
    for (const [name, imports] of left)
      if (!imports.some((other) => left.has(other))) left.delete(name);
  expect([...left.keys()]).toEqual([]);
});
