import { useFromGame } from "../../../table/useFromGame";
import { useTable } from "../../../table/useTable";
import { PageLinkSheet } from "../summary/PageLinkSheet";

export function TvSheet({ onClose }: { onClose: () => void }) {
  const { game } = useTable();
  return (
    <PageLinkSheet title="Put it on a TV or tablet" show="scoreboard" onClose={onClose}>
      <p class="muted small">The link opens on the scoreboard, needs no seat and changes nothing.</p>
      {game.role !== "spectator" && <ByRemote />}
    </PageLinkSheet>
  );
}

/** Nobody can type a spectator's token with a remote control, but the join code is short. */
function ByRemote() {
  const invite = useFromGame("/api/v1/games/{id}/invite/", []).data;
  if (!invite || invite.expired) return null;
  return (
    <p class="muted small">
      With only a remote control, type <b>{invite.link.url.replace(/^http:\/\//, "")}</b>, join without a
      seat, and choose Score, then Scoreboard.
    </p>
  );
}
