import type { ComponentChildren } from "preact";
import type { Api } from "../../api/types";
import "./QrCode.css";

interface Props {
  link: Api<"Link">;
  label: string;
  children?: ComponentChildren;
}

/** A link to scan. Plain HTTP has no clipboard, so one tap selects the whole address. */
export function QrCode({ link, label, children }: Props) {
  return (
    <div class="qr">
      <img src={link.qr} alt={label} />
      {children}
      <p class="qr-address small">{link.url}</p>
    </div>
  );
}

export function JoinCode({ invite }: { invite: Api<"Invite"> }) {
  return (
    <QrCode link={invite.link} label="QR code to join">
      <output class="qr-code" aria-label="Join code">
        {invite.join_code.slice(0, 4)}-{invite.join_code.slice(4)}
      </output>
      <p class="muted small">Scan it with a phone's camera, or open</p>
    </QrCode>
  );
}
