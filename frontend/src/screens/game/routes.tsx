import { Route, Router } from "preact-iso";
import { NotFound } from "../NotFound";

/** The screens under /games/:id. */
export function GameRoutes() {
  return (
    <Router>
      <Route path="/missing" component={NotFound} />
      <Route default component={NotFound} />
    </Router>
  );
}
