import { lazy, Route, Router } from "preact-iso";
import { BattleScreen } from "../battle/BattleScreen";
import { Declare } from "../battle/Declare";
import { Log } from "../log/Log";
import { NotFound } from "../NotFound";
import { PowerPage } from "../score/PowerPage";
import { Score } from "../score/Score";
import { Turn } from "../turn/Turn";

const Banker = lazy(() => import("../banker/Banker").then((module) => module.Banker));

const Invite = lazy(() => import("../join/Invite").then((module) => module.Invite));
const More = lazy(() => import("../more/More").then((module) => module.More));

const Battles = lazy(() => import("../battle/Battles").then((module) => module.Battles));

/** The screens under /games/:id. */
export function GameRoutes() {
  return (
    <Router>
      <Route path="/" component={Turn} />
      <Route path="/score" component={Score} />
      <Route path="/score/:power" component={PowerPage} />
      <Route path="/log" component={Log} />
      <Route path="/banker" component={Banker} />
      <Route path="/invite" component={Invite} />
      <Route path="/more" component={More} />
      <Route path="/battle" component={Declare} />
      <Route path="/battle/:battle" component={BattleScreen} />
      <Route path="/battles" component={Battles} />
      <Route default component={NotFound} />
    </Router>
  );
}
