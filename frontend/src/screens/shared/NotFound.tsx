import { Empty, Screen } from "../../ui";

export function NotFound() {
  return (
    <Screen title="Not found" back="/" main={{ text: "Go to the start", href: "/" }}>
      <Empty icon="route" title="Off the map">
        There is nothing at this address.
      </Empty>
    </Screen>
  );
}
