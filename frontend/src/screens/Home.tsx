import { Empty, Mark, Screen } from "../ui";

export function Home() {
  return (
    <Screen title="Referee" art={<Mark />}>
      <Empty icon="dice" title="Ready when the table is">
        Banker, scorekeeper and battle board.
      </Empty>
    </Screen>
  );
}
