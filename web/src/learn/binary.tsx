// Numbers in binary, one above another, with the odd columns lit.
import { upto } from "../parts/grid";
import { listed, say } from "../words";

const largest = 255;

export const xorOf = (numbers: number[]): number => numbers.reduce((all, n) => all ^ n, 0);

/** The powers of two that it takes to write these numbers, from the largest. */
const columnsOf = (numbers: number[]): number[] =>
  upto(Math.max(...numbers, 2).toString(2).length)
    .map((i) => 2 ** i)
    .reverse();

export function columnsText(numbers: number[]): string {
  if (numbers.some((n) => n > largest)) return "";
  const odd = columnsOf(numbers).filter((column) => xorOf(numbers) & column);
  return odd.length === 0
    ? say("Every column has an even count of 1s.", "每一列都有偶数个 1。")
    : say("The count of 1s is odd under {}.", "{} 所在的列有奇数个 1。", listed(odd));
}

/** "2 ⊕ 1 = 3" */
export const xorText = (numbers: number[]): string =>
  numbers.length > 1 ? `${numbers.join(" ⊕ ")} = ${xorOf(numbers)}` : String(xorOf(numbers));

interface Props {
  rows: { name: string; n: number }[];
  /** Shows what each number would have to fall to, for every column to be even. */
  readsOff?: boolean;
}

export function BinaryTable({ rows, readsOff = true }: Props) {
  const numbers = rows.map(({ n }) => n);
  const odd = xorOf(numbers);
  const columns = columnsOf(numbers);
  const classOf = (column: number) => (odd & column ? "odd" : "");
  const showsAims = readsOff && odd !== 0;
  return (
    <table class="binary" aria-label={say("In binary", "二进制表示")}>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col" class={classOf(column)}>
              {column}
            </th>
          ))}
          {showsAims && <th scope="col">{say("All even if", "全变偶数")}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, n }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {columns.map((column) => (
              <td key={column} class={classOf(column)}>
                {n & column ? 1 : 0}
              </td>
            ))}
            {showsAims && <td class="aim">{(n ^ odd) < n && `${n} → ${n ^ odd}`}</td>}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{say("Count of 1s", "1 的个数")}</th>
          {columns.map((column) => (
            <td key={column} class={classOf(column)}>
              {odd & column ? say("odd", "奇") : say("even", "偶")}
            </td>
          ))}
          {showsAims && <td />}
        </tr>
      </tfoot>
    </table>
  );
}

export const heapRows = (numbers: number[]): Props["rows"] =>
  numbers.map((n, i) => ({ name: say("Heap {}: {}", "第 {} 堆：{}", i + 1, n), n }));
