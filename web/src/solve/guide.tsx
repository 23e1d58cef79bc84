import { t } from "../words";

/** The rule language at a glance. docs/rules.md has all of it. */
export function Guide() {
  const lines = [
    ["position a, b", t("The numbers of a position. With h[], a list of any length.")],
    ["param m = 3", t("A constant, which a theorem may leave free.")],
    ["take (k, 0) for k in 1..m", t("A move that subtracts these amounts. 1.. has no end.")],
    ["move (b, a / 2) if a > 0", t("A move to this position, under a condition.")],
    ["move (i) and (n - i) for i in 1..n - 1", t("A move that splits the game into parts.")],
    ["require a >= b", t("Only such positions exist.")],
    [
      "lose if a == 0",
      t("The game is over, and the player to move has lost. Likewise win if, and draw if."),
    ],
    ["{1, 3, 4}  squares  primes  powers(2)  divisors(n)", t("More ranges for a loop.")],
    [
      "+ - * / % ^  xor & | << >>  min max abs gcd isqrt",
      t("Whole numbers of any size. / rounds down, and ^ is a power."),
    ],
  ];
  return (
    <details>
      <summary>{t("How to write rules")}</summary>
      <dl class="guide">
        {lines.map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code>{code}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
