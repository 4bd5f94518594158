import { Card, Notice, Row } from "../../../ui";
import type { Finding } from "./sheet";
import "./boards.css";

const GROUPS = [
  { weight: "blocks", title: "Needed before play", icon: "warning" },
  { weight: "note", title: "Worth a look", icon: "info" },
  { weight: "later", title: "Asked for during play", icon: "clock" },
] as const;

export function blocking(findings: Finding[]): Finding[] {
  return findings.filter(({ weight }) => weight === "blocks");
}

/** With `onOpen`, each leads to the part of the sheet that it is about. */
export function Findings({
  findings,
  onOpen,
}: {
  findings: Finding[];
  onOpen?: (part: Exclude<Finding["part"], "victory">) => void;
}) {
  return (
    <>
      {blocking(findings).length === 0 && <Notice tone="success">Ready to play.</Notice>}
      {GROUPS.map(({ weight, title, icon }) => {
        const found = findings.filter((finding) => finding.weight === weight);
        return (
          found.length > 0 && (
            <Card key={weight} title={title}>
              {found.map(({ text, part }) => (
                <Row
                  key={text}
                  icon={icon}
                  title={<span class="finding">{text}</span>}
                  onClick={onOpen && part !== "victory" ? () => onOpen(part) : undefined}
                />
              ))}
            </Card>
          )
        );
      })}
    </>
  );
}
