import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { Crashed } from "./screens/shared/Crashed";
import { later } from "./screens/shared/later";
import { NotFound } from "./screens/shared/NotFound";
import { copyTemplates } from "./screens/shared/setup/templates";
import { Game } from "./screens/start/Game";
import { Home } from "./screens/start/home/Home";
import { Confirmations } from "./ui/confirm";
import { Toasts } from "./ui/toast";

const NewGame = later(() => import("./screens/start/new/NewGame"), "NewGame");
const EnterCode = later(() => import("./screens/start/join/EnterCode"), "EnterCode");
const Join = later(() => import("./screens/start/join/Join"), "Join");
const Recover = later(() => import("./screens/start/join/Recover"), "Recover");
const SealedImport = later(() => import("./screens/start/importing/SealedImport"), "SealedImport");
const Watch = later(() => import("./screens/start/join/Watch"), "Watch");

const Calculator = later(() => import("./screens/tools/odds/Calculator"), "default");
const Boards = later(() => import("./screens/tools/boards/Boards"), "Boards");
const SheetPage = later(() => import("./screens/tools/boards/Editor"), "SheetPage");
const Account = later(() => import("./screens/leagues/account/Account"), "Account");
const Forgotten = later(() => import("./screens/leagues/account/Forgotten"), "Forgotten");
const Reset = later(() => import("./screens/leagues/account/Reset"), "Reset");
const LinkedSignIn = later(() => import("./screens/leagues/account/LinkedSignIn"), "LinkedSignIn");
const TakeKey = later(() => import("./screens/tools/boards/TakeKey"), "TakeKey");
const TakeTemplate = later(() => import("./screens/start/new/TakeTemplate"), "TakeTemplate");
const SavedWork = later(() => import("./screens/start/laptop/Operator"), "SavedWork");
const Accounts = later(() => import("./screens/start/laptop/Operator"), "Accounts");
const Leagues = later(() => import("./screens/leagues/Leagues"), "Leagues");
const NewLeague = later(() => import("./screens/leagues/NewLeague"), "NewLeague");
const JoinLeague = later(() => import("./screens/leagues/JoinLeague"), "JoinLeague");
const League = later(() => import("./screens/leagues/League"), "League");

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
