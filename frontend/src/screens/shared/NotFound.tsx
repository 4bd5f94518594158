import { Button, Empty, Screen } from "../../ui";

export function NotFound() {
  return (
    <Screen
      title="Not found"
      back="/"
      bar={
        <Button variant="primary" href="/">
          Go to the start
        </Button>
      }
    >
      <Empty icon="route" title="Off the map">
        There is nothing at this address.
      </Empty>
    </Screen>
  );
}
