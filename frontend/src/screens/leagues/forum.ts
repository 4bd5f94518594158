/** A table as a forum's post, in which names stay text whatever they hold. */

export type Markup = "markdown" | "bbcode";

export interface ForumTable {
  title: string;
  head: string[];
  rows: (string | number)[][];
}

export const withOwnRuling = (outcome: string, { own_ruling }: { own_ruling?: boolean }) =>
  own_ruling ? `${outcome} (organiser's own ruling)` : outcome;

const inMarkdown = (cell: string | number) =>
  String(cell)
    .replace(/[\\`*_[\]|~#@:!]/g, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");

/** BBCode has no escape that every forum knows, so brackets become their wide forms. */
const inBBCode = (cell: string | number) => String(cell).replaceAll("[", "［").replaceAll("]", "］");

export function forForum({ title, head, rows }: ForumTable, markup: Markup): string {
  if (markup === "markdown") {
    const line = (cells: (string | number)[]) => `| ${cells.map(inMarkdown).join(" | ")} |`;
    return [
      `**${inMarkdown(title)}**`,
      "",
      line(head),
      `${"|---".repeat(head.length)}|`,
      ...rows.map(line),
    ].join("\n");
  }
  const line = (tag: string, cells: (string | number)[]) =>
    `[tr]${cells.map((cell) => `[${tag}]${inBBCode(cell)}[/${tag}]`).join("")}[/tr]`;
  return [
    `[b]${inBBCode(title)}[/b]`,
    "[table]",
    line("th", head),
    ...rows.map((row) => line("td", row)),
    "[/table]",
  ].join("\n");
}
