import { useLocation } from "preact-iso";
import { counted } from "../../table/names";
import { Button, Card, Empty, Notice, Row, Select } from "../../ui";
import { LeagueScreen, useReportAction } from "./LeagueScreen";
import { MyTables } from "./MyTables";
import { ResultRow } from "./results/ResultList";
import { SeasonTable } from "./seasons/SeasonTable";
import { useFromLeague, useLeague } from "./useLeague";

export function Overview() {
  const { league, href, organises } = useLeague();
  const { query, route } = useLocation();
  const { me, seasons } = league;
  // The latest season comes first.
  const season =
    seasons.find(({ id }) => String(id) === query.season) ??
    seasons.find(({ rules }) => rules.starts <= league.today) ??
    seasons.at(-1);
  return (
    <LeagueScreen tab="" main={useReportAction()}>
      <MyTables />
      {me && <Waiting />}
      {me?.claims && (
        <Notice title="Your claim waits for an organiser">Once it is approved, the record is yours.</Notice>
      )}
      {seasons.length > 1 && (
        <Select
          label="Season"
          options={seasons.map(({ id, rules }) => ({ value: id, label: rules.name }))}
          value={season?.id}
          onChange={(id) => route(href(`?season=${id}`), true)}
        />
      )}
      {season && <SeasonTable key={season.id} season={season.id} />}
      {!season && organises && <FirstSteps />}
      {!season && !organises && (
        <Empty
          title="No season yet"
          icon="log"
          action={<Button href={href("/players")}>See the ratings</Button>}
        >
          Results and ratings are kept all the same.
        </Empty>
      )}
    </LeagueScreen>
  );
}

function Waiting() {
  const { league, href, organises } = useLeague();
  const open = useFromLeague("/api/v1/leagues/{league}/results/", { query: { open: 1, limit: 500 } });
  const mine =
    open.data?.results.filter((one) => one.may_rule || (one.may_answer && one.status === "reported")) ?? [];
  const nameless = !league.me?.player && !league.me?.claims;
  const zoneless = organises && !league.rules.time_zone;
  if (mine.length === 0 && league.claims === 0 && !nameless && !zoneless) return null;
  return (
    <Card title="Waiting for you">
      {nameless && (
        <Row icon="help" title="Say who you are" detail="If you play in this league" href={href("/me")} />
      )}
      {zoneless && (
        <Row
          icon="clock"
          title="Choose the league's time zone"
          detail="So that an evening's game gets its own date"
          href={href("/settings")}
        />
      )}
      {league.claims > 0 && (
        <Row icon="people" title={`${counted(league.claims, "claim")} to a record`} href={href("/members")} />
      )}
      {mine.map((result) => (
        <ResultRow key={result.id} result={result} />
      ))}
    </Card>
  );
}

function FirstSteps() {
  const { href } = useLeague();
  return (
    <Card title="First steps">
      <Row icon="qr" title="Invite players" detail="By a link or a QR code" href={href("/invite")} />
      <Row icon="log" title="Add a season" detail="Its table appears here" href={href("/seasons/new")} />
      <Row
        icon="share"
        title="Import a spreadsheet"
        detail="A roster, or past results"
        href={href("/transfer")}
      />
      <Row icon="star" title="Run a tournament" detail="It needs no season" href={href("/events/new")} />
    </Card>
  );
}
