import { lazy, Route, Router } from "preact-iso";
import { NotFound } from "../NotFound";

const Invite = lazy(() => import("../join/Invite").then((module) => module.Invite));
const More = lazy(() => import("../more/More").then((module) => module.More));

/** The screens under /games/:id. */
export function GameRoutes() {
  return (
    <Router>
      <Route path="/missing" component={NotFound} />
      <Route path="/invite" component={Invite} />
      <Route path="/more" component={More} />
      <Route default component={NotFound} />
    </Router>
  );
}
