import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { Crashed } from "./screens/Crashed";
import { copyTemplates } from "./screens/campaign/templates";
import { Game } from "./screens/game/Game";
import { Home } from "./screens/home/Home";
import { NotFound } from "./screens/NotFound";
import { Confirmations } from "./ui/confirm";
import { Toasts } from "./ui/toast";

const NewGame = lazy(() => import("./screens/new/NewGame").then((module) => module.NewGame));
const EnterCode = lazy(() => import("./screens/join/EnterCode").then((module) => module.EnterCode));
const Join = lazy(() => import("./screens/join/Join").then((module) => module.Join));
const Recover = lazy(() => import("./screens/seats/Recover").then((module) => module.Recover));
const SealedImport = lazy(() =>
  import("./screens/importing/SealedImport").then((module) => module.SealedImport),
);
const Watch = lazy(() => import("./screens/join/Watch").then((module) => module.Watch));

const Calculator = lazy(() => import("./screens/odds/Calculator"));
const Boards = lazy(() => import("./screens/boards/Boards").then((module) => module.Boards));
const SheetPage = lazy(() => import("./screens/boards/Editor").then((module) => module.SheetPage));
const Account = lazy(() => import("./screens/account/Account").then((module) => module.Account));
const Forgotten = lazy(() => import("./screens/account/Forgotten").then((module) => module.Forgotten));
const Reset = lazy(() => import("./screens/account/Reset").then((module) => module.Reset));
const LinkedSignIn = lazy(() =>
  import("./screens/account/LinkedSignIn").then((module) => module.LinkedSignIn),
);
const TakeKey = lazy(() => import("./screens/boards/TakeKey").then((module) => module.TakeKey));
const TakeTemplate = lazy(() =>
  import("./screens/campaign/TakeTemplate").then((module) => module.TakeTemplate),
);
const SavedWork = lazy(() => import("./screens/laptop/Operator").then((module) => module.SavedWork));
const Accounts = lazy(() => import("./screens/laptop/Operator").then((module) => module.Accounts));
const Leagues = lazy(() => import("./screens/leagues/Leagues").then((module) => module.Leagues));
const NewLeague = lazy(() => import("./screens/leagues/NewLeague").then((module) => module.NewLeague));
const JoinLeague = lazy(() => import("./screens/leagues/JoinLeague").then((module) => module.JoinLeague));
const League = lazy(() => import("./screens/leagues/League").then((module) => module.League));

function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  return error ? <Crashed error={error} /> : children;
}

export function App() {
  useEffect(() => void copyTemplates(), []);
  return (
    // The router leaves links to the API, such as downloads, to the browser.
    <LocationProvider scope={/^\/(?!api\/)/}>
      <Boundary>
        <Router>
          <Route path="/" component={Home} />
          <Route path="/new" component={NewGame} />
          <Route path="/join" component={EnterCode} />
          <Route path="/join/:code" component={Join} />
          <Route path="/recover" component={Recover} />
          <Route path="/import/:id" component={SealedImport} />
          <Route path="/watch/:id" component={Watch} />
          <Route path="/games/:id" component={Game} />
          <Route path="/games/:id/*" component={Game} />
          <Route path="/odds" component={Calculator} />
          <Route path="/boards" component={Boards} />
          <Route path="/boards/:id" component={SheetPage} />
          <Route path="/boards/:id/key" component={TakeKey} />
          <Route path="/templates/:id" component={TakeTemplate} />
          <Route path="/laptop/saved" component={SavedWork} />
          <Route path="/laptop/accounts" component={Accounts} />
          <Route path="/account/link" component={LinkedSignIn} />
          <Route path="/account" component={Account} />
          <Route path="/account/forgotten" component={Forgotten} />
          <Route path="/account/reset" component={Reset} />
          <Route path="/leagues" component={Leagues} />
          <Route path="/leagues/new" component={NewLeague} />
          <Route path="/leagues/join" component={JoinLeague} />
          <Route path="/leagues/:league" component={League} />
          <Route path="/leagues/:league/*" component={League} />
          <Route default component={NotFound} />
        </Router>
      </Boundary>
      <Confirmations />
      <Toasts />
    </LocationProvider>
  );
}
