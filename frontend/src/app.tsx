import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { Crashed } from "./screens/shared/Crashed";
import { NotFound } from "./screens/shared/NotFound";
import { copyTemplates } from "./screens/shared/setup/templates";
import { Game } from "./screens/start/Game";
import { Home } from "./screens/start/home/Home";
import { Confirmations } from "./ui/confirm";
import { Toasts } from "./ui/toast";

const NewGame = lazy(() => import("./screens/start/new/NewGame").then((module) => module.NewGame));
const EnterCode = lazy(() => import("./screens/start/join/EnterCode").then((module) => module.EnterCode));
const Join = lazy(() => import("./screens/start/join/Join").then((module) => module.Join));
const Recover = lazy(() => import("./screens/start/join/Recover").then((module) => module.Recover));
const SealedImport = lazy(() =>
  import("./screens/start/importing/SealedImport").then((module) => module.SealedImport),
);
const Watch = lazy(() => import("./screens/start/join/Watch").then((module) => module.Watch));

const Calculator = lazy(() => import("./screens/tools/odds/Calculator"));
const Boards = lazy(() => import("./screens/tools/boards/Boards").then((module) => module.Boards));
const SheetPage = lazy(() => import("./screens/tools/boards/Editor").then((module) => module.SheetPage));
const Account = lazy(() => import("./screens/leagues/account/Account").then((module) => module.Account));
const Forgotten = lazy(() =>
  import("./screens/leagues/account/Forgotten").then((module) => module.Forgotten),
);
const Reset = lazy(() => import("./screens/leagues/account/Reset").then((module) => module.Reset));
const LinkedSignIn = lazy(() =>
  import("./screens/leagues/account/LinkedSignIn").then((module) => module.LinkedSignIn),
);
const TakeKey = lazy(() => import("./screens/tools/boards/TakeKey").then((module) => module.TakeKey));
const TakeTemplate = lazy(() =>
  import("./screens/start/new/TakeTemplate").then((module) => module.TakeTemplate),
);
const SavedWork = lazy(() => import("./screens/start/laptop/Operator").then((module) => module.SavedWork));
const Accounts = lazy(() => import("./screens/start/laptop/Operator").then((module) => module.Accounts));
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
