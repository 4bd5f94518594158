import { unbroken } from "../../../table/describe";
import { useTable } from "../../../table/useTable";
import { Screen } from "../../../ui";
import { usePicture } from "../../shared/clock/pictures";
import { useNotes } from "../../shared/clock/useNotes";
import { Caveat } from "./Checklist";
import { inHand, type ListedSpace, ofPowers } from "./lists";
import { byRegion } from "./regions";
import { useBoardList } from "./useBoardList";
import "./Paper.css";

/** The whole list, to print and leave in the box. Powers are named, since the paper may be black and white. */
export function Paper() {
  const table = useTable();
  const { game, state, board, href, powerName } = table;
  const { list, which } = useBoardList();
  const kept = useNotes().data;
  const { notes = [], photos = [] } = (which === "now" && kept) || {};
  return (
    <div class="paper">
      <Screen
        title={`${list.title}: ${game.name || board.name}`}
        subtitle={which === "now" ? `Round ${state.round}: ${powerName(state.turn)} to play` : board.name}
        back={href(`/setup?list=${which}`)}
        main={{ text: "Print", onClick: () => window.print() }}
      >
        <Caveat list={list} />
        <div class="paper-columns">
          <Section title="In hand" spaces={ofPowers(inHand(table))} unnamed />
          {byRegion(table, ofPowers(list.spaces)).map((region) => (
            <Section key={region.title} {...region} />
          ))}
          {list.uncounted.length > 0 && (
            <section>
              <h2>Not counted</h2>
              <p>{list.uncounted.join(", ")}</p>
            </section>
          )}
          {notes.length > 0 && (
            <section>
              <h2>Notes</h2>
              {notes.map(({ id, round, text }) => (
                <p key={id} class="paper-note">
                  <b>Round {round}:</b> {text}
                </p>
              ))}
            </section>
          )}
        </div>
        {photos
          .filter(({ round }) => round === (state.census.taken?.round ?? state.round))
          .map(({ id, round, turn }) => (
            <Photo
              key={id}
              id={id}
              caption={`The board in round ${round}, with ${powerName(turn)} to play`}
            />
          ))}
      </Screen>
    </div>
  );
}

function Section({ title, spaces, unnamed }: { title: string; spaces: ListedSpace[]; unnamed?: boolean }) {
  const { powerName } = useTable();
  return (
    <section>
      <h2>{title}</h2>
      {spaces.map(({ place, name, lines }) => (
        <div key={place} class="paper-space">
          <b>{name}</b>
          {lines.map(({ power, text }, index) => (
            <p key={index}>
              {power && !unnamed && power !== lines[index - 1]?.power && <i>{powerName(power)}: </i>}
              {unbroken(text)}
            </p>
          ))}
        </div>
      ))}
    </section>
  );
}

function Photo({ id, caption }: { id: number; caption: string }) {
  const { url } = usePicture(useTable().game.id, id, "");
  return (
    <figure>
      {url && <img src={url} alt="" />}
      <figcaption>{url ? caption : `${caption} (the photo has not arrived yet)`}</figcaption>
    </figure>
  );
}
