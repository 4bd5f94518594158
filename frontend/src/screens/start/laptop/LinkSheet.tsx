import type { Api } from "../../../api/types";
import { Button, Sheet } from "../../../ui";
import { QrCode } from "../../shared/QrCode";

export interface ShownLink {
  title: string;
  link: Api<"Link">;
  /** The QR code's name. */
  label: string;
  note: string;
}

/** A link for somebody's phone. This browser opens it at its own address, where its storage is. */
export function LinkSheet({ title, link, label, note, onClose }: ShownLink & { onClose: () => void }) {
  const { pathname, hash } = new URL(link.url);
  return (
    <Sheet title={title} onClose={onClose} bar={<Button href={pathname + hash}>Open it here</Button>}>
      <QrCode link={link} label={label} />
      <p class="muted small">{note}</p>
    </Sheet>
  );
}
