import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { download } from "../../../download";
import { useAnyTable } from "../../../table/useAnyTable";
import { Button, confirm, Sheet, toast } from "../../../ui";
import { useScenarioNames } from "../setup/scenarios";
import { fetchCode, markKept } from "./ownCode";
import "./seats.css";

/** This phone's recovery code, to photograph, write down or save. */
export function CodeSheet({ onClose }: { onClose: () => void }) {
  const { game, connection } = useAnyTable();
  const fetched = useFetched(() => fetchCode(connection), [connection]);
  const [renewed, setRenewed] = useState<Api<"RecoveryCode">>();
  const own = renewed ?? fetched.data;
  const seat = game.seats.find(({ number }) => number === game.seat)?.name ?? "The host";
  const nameOf = useScenarioNames();
  const title = game.name || nameOf(game.scenario);
  if (!own) {
    return <Sheet title="Your recovery code" onClose={onClose} awaiting={fetched} />;
  }

  const save = () => {
    const lines = [
      `Referee: ${title}`,
      `Seat: ${seat}`,
      `Recovery code: ${own.code}`,
      "",
      `To get the seat back, open ${own.link.url}`,
      'If Referee has another address by then, open it there, tap "Get a seat back" and type the code.',
      "",
    ];
    download(
      new Blob([lines.join("\r\n")], { type: "text/plain" }),
      `referee-seat-${game.id.slice(0, 8)}.txt`,
    );
  };
  const done = () => {
    markKept(game.id, own.code);
    onClose();
  };
  const renew = async () => {
    const body = "This one stops working. Keep it too if you have an export that it has sealed.";
    if (!(await confirm({ title: "Make a new code?", body, action: "Replace it" }))) return;
    markKept(game.id);
    setRenewed(await connection.api.POST("/api/v1/games/{id}/recovery-code/", connection.path));
    toast("This is your new code. The old one no longer works.");
  };
  const bar = (
    <Button icon="download" onClick={save}>
      Save a file
    </Button>
  );
  const main = { text: "I have kept it", onClick: done };
  return (
    <Sheet title="Your recovery code" onClose={onClose} bar={bar} main={main}>
      <p>
        Take a screenshot, or write it down. If this phone is lost or forgets the game, the code gives your
        seat back, on any phone and any wifi.
      </p>
      <div class="recovery-card">
        <p class="muted small">
          {seat} · {title}
        </p>
        <output aria-label="Recovery code">{own.code}</output>
        <img src={own.link.qr} alt="QR code that gives the seat back" />
      </div>
      <p class="muted small">Show it to nobody: whoever has it can take your place.</p>
      <Button variant="quiet" request={renew}>
        Make a new code
      </Button>
    </Sheet>
  );
}
