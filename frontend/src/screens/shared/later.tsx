import { lazy } from "preact-iso";
import { isMissingScreen } from "../../api/client";
import { Empty, Screen } from "../../ui";
import { Crashed } from "./Crashed";

/** The screen that a module exports as `name`. It is loaded when first shown, and says so if it cannot be. */
export function later<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const failed = (error: unknown) => (isMissingScreen(error) ? NotLoaded : () => <Crashed error={error} />);
  return lazy(() => load().then((module) => module[name], failed)) as Module[Name];
}

function NotLoaded() {
  // A browser never asks twice for a module that failed.
  const reload = { text: "Reload", onClick: () => location.reload() };
  return (
    <Screen title="Referee" back={() => history.back()} main={reload}>
      <Empty title="This screen is not on the phone yet" icon="warning">
        Go back to play on, and reload when Referee is in reach.
      </Empty>
    </Screen>
  );
}
