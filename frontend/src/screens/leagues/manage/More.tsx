import { useLocation } from "preact-iso";
import { useRequest } from "../../../api/useRequest";
import { counted } from "../../../table/names";
import { Card, confirm, type IconName, Row } from "../../../ui";
import { LeagueScreen } from "../LeagueScreen";
import { useLeague } from "../useLeague";

export function More() {
  const { league, client, path, href, organises } = useLeague();
  const { route } = useLocation();
  const { run } = useRequest();
  const { me, claims } = league;
  const link = (icon: IconName, title: string, detail: string, to: string) => (
    <Row icon={icon} title={title} detail={detail} href={href(to)} />
  );
  const leave = (member: number) =>
    run(async () => {
      const body = "Your results stay. To come back, you need an invitation.";
      if (!(await confirm({ title: "Leave this league?", body, action: "Leave", danger: true }))) return;
      await client.DELETE("/api/v1/leagues/{league}/members/{member}/", {
        params: { path: { ...path, member } },
      });
      route("/leagues", true);
    });
  return (
    <LeagueScreen tab="/more">
      <Card title="Records">
        {link("target", "Balance", "How often each side wins, by scenario and bid", "/balance")}
        {me && link("log", "Audit trail", "Every change, by whom and why", "/audit")}
        {me &&
          link("download", organises ? "Import and export" : "Export", "Spreadsheets and JSON", "/transfer")}
      </Card>
      {organises && (
        <Card title="Organise">
          {link("qr", "Invite players", "By a link or a QR code", "/invite")}
          {link(
            "people",
            "Members",
            claims ? `${counted(claims, "claim")} waiting` : "Roles, and whose record is whose",
            "/members",
          )}
          {link("plus", "Add a season", "A table between two dates", "/seasons/new")}
          {link("settings", "Settings", "Name, time zone, privacy and ratings", "/settings")}
        </Card>
      )}
      {me && (
        <Card title="You">
          {me.player
            ? link("chart", "Your record", "Rating, wins and losses", `/players/${me.player}`)
            : link("help", "Say who you are", "Claim your record, or add one", "/me")}
          <Row icon="close" title="Leave the league" onClick={() => leave(me.id)} />
        </Card>
      )}
    </LeagueScreen>
  );
}
