import { useTable } from "../../../table/useTable";
import { Button, Notice } from "../../../ui";
import { useKept } from "../../../useKept";

/** At a strict table: what the other side took without a battle in its latest turns, until it is checked. */
export function Walkovers() {
  const { game, state, myPowers, allied, canAct, href, powerName, placeName } = useTable();
  const [checked, setChecked] = useKept<string[]>(`walkovers.${game.id}`, []);
  const order = Object.keys(state.powers);
  const taken = Object.entries(state.powers).flatMap(([power, { walkovers }], at) => {
    const round = at <= order.indexOf(state.turn) ? state.round : state.round - 1;
    const enemy = !myPowers.some((mine) => allied(mine, power));
    return enemy ? walkovers.map((land) => ({ power, land, key: `${round} ${power} ${land}` })) : [];
  });
  const fresh = taken.filter(({ key }) => !checked.includes(key));
  if (!canAct || game.seat === null || fresh.length === 0) return null;

  const accept = () => setChecked(taken.map(({ key }) => key));
  const action = (
    <>
      <Button href={href("/fix")}>Not so: fix it</Button>
      <Button onClick={accept}>That is right</Button>
    </>
  );
  return (
    <Notice tone="warning" title="Taken without the battle board" action={action}>
      {[...new Set(fresh.map(({ power }) => power))].map((power) => (
        <p key={power}>
          {powerName(power)}:{" "}
          {fresh
            .filter((one) => one.power === power)
            .map(({ land }) => placeName(land))
            .join(", ")}
        </p>
      ))}
    </Notice>
  );
}
