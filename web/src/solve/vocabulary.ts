// The words of the rule language, for the editor's colours and completions, and for the guide.

export const statements = [
  "param",
  "position",
  "let",
  "require",
  "move",
  "take",
  "split",
  "lose if",
  "win if",
  "draw if",
  "endless play draws",
  "last mover loses",
  "last mover wins",
  "parts move together",
  "one part ends the game",
];

const words = (text: string): string[] => text.split(" ");

export const keywords = words(
  "for in if else and or not xor from upto unordered positive edges arcs score again",
);
export const ofNumbers = words(
  "min max abs gcd isqrt popcount valuation is_prime least_prime_factor prime_count nim_product",
);
export const ofLists = words("len indices sum nim_sum any all reverse sorted without digits");
export const ranges = words("squares cubes primes fibonacci powers divisors subsets");
