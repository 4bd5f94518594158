import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso";
import { Crashed } from "./screens/Crashed";
import { Game } from "./screens/game/Game";
import { Home } from "./screens/Home";
import { NotFound } from "./screens/NotFound";
import { Confirmations } from "./ui/confirm";
import { Toasts } from "./ui/toast";

function Boundary({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  return error ? <Crashed error={error} /> : children;
}

export function App() {
  return (
    // The router leaves links to the API, such as downloads, to the browser.
    <LocationProvider scope={/^\/(?!api\/)/}>
      <Boundary>
        <Router>
          <Route path="/" component={Home} />
          <Route path="/games/:id" component={Game} />
          <Route path="/games/:id/*" component={Game} />
          <Route default component={NotFound} />
        </Router>
      </Boundary>
      <Confirmations />
      <Toasts />
    </LocationProvider>
  );
}
