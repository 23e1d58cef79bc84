// Formulas of the rule language in the signs of a textbook: "n % 7 in {0, 2}" as "n mod 7 ∈ {0, 2}".
// It relies on the engine's way of printing, with a space on each side of an operator, and leaves
// any words round a formula as they are.

/** Brackets are converted from the inside out. Meanwhile each stands as its number between these. */
const [opening, closing] = ["\uE000", "\uE001"];
const held = new RegExp(`${opening}(\\d+)${closing}`, "g");
const atom = `(?:\\w+|${opening}\\d+${closing})`;
const factor = `-?${atom}(?:\\^-?${atom})*`;
const product = new RegExp(`${factor}(?: [*/%] ${factor})+`, "g");
const innermost = /(\w*)\(([^()[\]]*)\)|(\w*)\[([^()[\]]*)\]/g;

const signs: [RegExp, string][] = [
  [/ == /g, " = "],
  [/ != /g, " ≠ "],
  [/ <= /g, " ≤ "],
  [/ >= /g, " ≥ "],
  [/ not in \{/g, " ∉ {"],
  [/ in \{/g, " ∈ {"],
  [/ xor /g, " ⊕ "],
  [/ - /g, " − "],
  [/\^2(?![\w^])/g, "²"],
];

/** Factors joined by *, / and %, which work from left to right. A quotient is rounded down. */
function ofProduct(text: string): string {
  const [first = "", ...rest] = text.split(" ");
  let result = first;
  for (let i = 0; i < rest.length; i += 2) {
    const left = rest[i - 2] === "%" ? `(${result})` : result;
    if (rest[i] === "*") result = `${left}·${rest[i + 1]}`;
    else if (rest[i] === "/") result = `⌊${left} / ${rest[i + 1]}⌋`;
    else result = `${rest[i - 2] === "*" ? `(${left})` : left} mod ${rest[i + 1]}`;
  }
  return result;
}

const ofFlat = (text: string): string =>
  signs.reduce((done, [code, sign]) => done.replace(code, sign), text.replace(product, ofProduct));

function ofCall(name: string, operand: string): string {
  if (name === "abs") return `|${operand}|`;
  return name === "isqrt" ? `⌊√(${operand})⌋` : `${name}(${operand})`;
}

export function inNotation(text: string): string {
  const brackets: string[] = [];
  const restored = (rest: string) =>
    rest.replace(held, (_, i: string) => brackets[Number(i)] ?? "");
  const hold = (_: string, name?: string, operand = "", list?: string, items = "") => {
    const inside = restored(ofFlat(name === undefined ? items : operand));
    const count = brackets.push(name === undefined ? `${list}[${inside}]` : ofCall(name, inside));
    return `${opening}${count - 1}${closing}`;
  };
  let rest = text;
  for (let before = ""; rest !== before;) [before, rest] = [rest, rest.replace(innermost, hold)];
  return restored(ofFlat(rest));
}
