import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { client } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { keep, recall } from "../../../storage";
import { myGame } from "../../../table/myGames";
import { type Table, useTable } from "../../../table/useTable";
import { Button, copySelection, Pending, Sheet } from "../../../ui";
import { QrCode } from "../../shared/QrCode";

/** A spectator passes on its own token. A player's phone asks for one once, and keeps it with the invitation's. */
async function spectatorToken({ game, connection: { api, path, id } }: Table): Promise<string | undefined> {
  if (game.role === "spectator") return myGame(id)?.token;
  const link =
    recall<Api<"Link"> | null>(`spectators.${id}`, null) ??
    (await api.POST("/api/v1/games/{id}/spectators/", path)).link;
  keep(`spectators.${id}`, link);
  return new URL(link.url).hash.slice(1);
}

interface PageLinkSheetProps {
  title: string;
  show: "scoreboard" | "summary";
  onClose: () => void;
  children: ComponentChildren;
}

/** A read-only link that opens on one page of the game, to scan, copy or send. */
export function PageLinkSheet({ title, show, onClose, children }: PageLinkSheetProps) {
  const table = useTable();
  const holder = useRef<HTMLDivElement>(null);
  const fetched = useFetched(async () => {
    const params = { ...table.connection.path.params, query: { show } };
    return client(await spectatorToken(table)).GET("/api/v1/games/{id}/page-link/", { params });
  }, [show]);
  const link = fetched.data;
  const copy = () => {
    const address = holder.current?.querySelector(".qr-address");
    if (address) getSelection()?.selectAllChildren(address);
    copySelection("link", "Link copied");
  };
  const bar = link && "share" in navigator && (
    // Sharing fails when the player closes the phone's own sheet, which needs no message.
    <Button icon="share" onClick={() => navigator.share({ url: link.url }).catch(() => {})}>
      Send
    </Button>
  );
  return (
    <Sheet title={title} bar={bar} main={link && { text: "Copy link", onClick: copy }} onClose={onClose}>
      <div ref={holder}>
        {link ? <QrCode link={link} label={`QR code of the ${show}`} /> : <Pending fetched={fetched} />}
      </div>
      {children}
    </Sheet>
  );
}
