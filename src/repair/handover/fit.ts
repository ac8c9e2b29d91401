import { tokensInText } from "../../hermes/store/size.ts";

/** Room for text, in tokens or in characters. */
export interface Budget {
  amount: number;
  unit: "tokens" | "characters";
}

export const share = (budget: Budget, part: number): Budget => ({ ...budget, amount: budget.amount * part });
export const sizeIn = ({ unit }: Budget, text: string): number =>
  unit === "tokens" ? tokensInText(text) : text.length;

/** Words that mark a rule or a correction. They only choose what to keep once something has to go. */
const binding =
  /\b(?:never|always|must|do not|don't|deadline|budget|price|correction|instead|actually|remember|important|rule|decided)\b|[$€£¥] ?\d|\d ?(?:(?:EUR|USD|GBP|TWD|CNY|RMB|HKD|JPY|euros?|dollars?)\b|[€元塊块萬万円])|不要|不得|不准|不可|禁止|[務务]必|必[須须]|一定要|一律|[絕绝][對对不]|截止|期限|[預预]算|[價价]格|[報报定][價价]|更正|改成|改[為为到]|[記记]住|重要|[規规][則则定]|[決决]定/i;
const gap = " […] ";

/** The head and the tail, and between them the sentences that read as rules. `text` must be redacted already. */
export function clip(text: string, budget: Budget): string {
  const size = sizeIn(budget, text);
  if (size <= budget.amount) return text;
  let length = Math.floor((text.length * budget.amount) / size);
  const middle = text.slice(length * 0.35, text.length - length * 0.25);
  const rules = [
    ...new Set(middle.split(/(?<=[。！？\n]|[.!?] )/).filter((each) => each.length < 400 && binding.test(each))),
  ];
  // Scripts differ in cost, so a text that mixes them may need a shorter cut than its average suggests.
  for (; length > gap.length; length = Math.floor(length * 0.9)) {
    let spent = 0;
    const kept = rules.filter((rule) => {
      spent += rule.length + gap.length;
      return spent <= length * 0.4;
    });
    const ends = length - kept.join(gap).length - 2 * gap.length;
    const [head, tail] = [text.slice(0, Math.max(0, ends * 0.6)), text.slice(text.length - Math.floor(ends * 0.4))];
    const clipped = [head, ...kept, tail].join(gap).replace(/\p{Cs}/gu, "");
    if (sizeIn(budget, clipped) <= budget.amount) return clipped;
  }
  return "";
}

/** The largest size to which all can be cut and still fit. */
function fairSize(sizes: number[], amount: number): number {
  let left = amount;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const each = left / (sizes.length - index);
    if (size > each) return each;
    left -= size;
  }
  return Infinity;
}

/**
 * The room for each text: Infinity if it stays whole, and zero if it is left out. Long ones are shortened first. Then
 * the opening, those that read as rules, and the newest are kept.
 */
export function allot(texts: string[], budget: Budget): number[] {
  const [least, frame] = budget.unit === "tokens" ? [80, 3] : [200, 12];
  const sizes = texts.map((text) => sizeIn(budget, text) + frame);
  if (fairSize(sizes, budget.amount) === Infinity) return sizes.map(() => Infinity);
  const opening = Math.min(sizes[0] ?? 0, budget.amount / 4);
  const newestFirst = [...texts.keys()].slice(1).reverse();
  const preferred = new Set([
    ...newestFirst.slice(0, 3),
    ...newestFirst.slice(-4),
    ...newestFirst.filter((index) => binding.test(texts[index] ?? "")),
    ...newestFirst,
  ]);
  let left = budget.amount - opening;
  const chosen = new Set<number>();
  for (const index of preferred) {
    const cost = Math.min(sizes[index] ?? 0, least);
    if (cost > left) continue;
    left -= cost;
    chosen.add(index);
  }
  const fair = fairSize(
    sizes.filter((_, index) => chosen.has(index)),
    budget.amount - opening,
  );
  return sizes.map((size, index) => {
    const room = index === 0 ? opening : chosen.has(index) ? fair : 0;
    return size <= room ? Infinity : Math.max(0, room - frame);
  });
}
