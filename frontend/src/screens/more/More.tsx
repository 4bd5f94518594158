import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { forgetGame } from "../../table/myGames";
import { useEntry, useTable } from "../../table/useTable";
import { Card, confirm, Icon, type IconName, Row, toast } from "../../ui";
import { GameScreen } from "../game/GameScreen";
import { FinishSheet } from "./FinishSheet";
import { Seats } from "./Seats";
import { TableOptions } from "./TableOptions";
import { useExport } from "./useExport";
import "./More.css";

export function More() {
  const { game, state, canAct, href } = useTable();
  const link = (icon: IconName, title: string, detail: string, to: string) => (
    <Row art={<Icon name={icon} />} title={title} detail={detail} href={to} />
  );
  return (
    <GameScreen tab="more">
      <Card title="The table">
        {game.role !== "spectator" && link("qr", "Invite", "Players and spectators", href("/invite"))}
        {link("clock", "Clock and pause", "Time limits, notes and photos", href("/clock"))}
        {link("eye", "Scoreboard", "For a tablet or a TV", href("/scoreboard"))}
        {link("dice", "Dice and luck", "Who has rolled well; the seed", href("/dice"))}
      </Card>
      {canAct && (
        <Card title="Put things right">
          {link("undo", "Fix the past", "A forgotten or wrong entry", href("/fix"))}
          {link("coins", "Banker's adjustments", "Correct money or a marker", href("/banker"))}
          {link("map", "Check the board", "Do the markers match?", href("/check"))}
        </Card>
      )}
      <Card title="Look things up">
        {link("help", "Ask the referee", "Is this move legal?", href("/referee"))}
        {link("swords", "Unit reference", "Each power's values", href("/units"))}
        {state.options.odds && link("target", "Odds calculator", "The chances of any battle", "/odds")}
      </Card>
      <Seats />
      <TableOptions />
      <ThisGame />
      <Card>{link("back", "All games", "Leave this one as it stands", "/")}</Card>
    </GameScreen>
  );
}

function ThisGame() {
  const { game, canAct, connection } = useTable();
  const { route } = useLocation();
  const { run, busy } = useRequest();
  const { enter } = useEntry();
  const exporting = useExport();
  const [finishing, setFinishing] = useState(false);

  const reopen = async () => {
    const body = "Play goes on from where it stopped, with a new seed for the dice.";
    if (await confirm({ title: "Reopen the game?", body, action: "Reopen" })) await enter({ type: "reopen" });
  };
  const remove = () =>
    run(async () => {
      const body =
        "It disappears from every phone, with its log. This cannot be undone: export it first to keep a copy.";
      if (!(await confirm({ title: "Delete this game?", body, action: "Delete for good", danger: true })))
        return;
      await answer(connection.api.DELETE("/api/v1/games/{id}/", connection.path));
      connection.close();
      forgetGame(game.id);
      route("/", true);
      toast("The game is deleted.");
    });
  const action = (icon: IconName, title: string, detail: string, onClick: () => void) => (
    <Row art={<Icon name={icon} />} disabled={busy || exporting.busy} {...{ title, detail, onClick }} />
  );
  return (
    <>
      <Card title="This game">
        {action("download", "Export", "A file to keep or import", exporting.save)}
        {canAct &&
          action("flag", "Finish the game", "Win, concede, call time or draw", () => setFinishing(true))}
        {game.ending &&
          game.role !== "spectator" &&
          action("undo", "Reopen the game", "Go on playing", reopen)}
        {game.role === "host" && action("trash", "Delete the game", "For everybody, for good", remove)}
      </Card>
      {finishing && <FinishSheet onClose={() => setFinishing(false)} />}
    </>
  );
}
