import { useFetched } from "../../api/useFetched";
import { Button, Card, Icon, Mark, Pending, Row, Screen } from "../../ui";
import { QrCode } from "../join/QrCode";
import { LaptopGames, PhoneGames } from "./GameLists";
import { ImportRow } from "./ImportRow";
import { fetchLaptop } from "./laptop";
import "./Home.css";

export function Home() {
  const fetched = useFetched(fetchLaptop, []);
  const laptop = fetched.data;
  return (
    <Screen title="Referee" art={<Mark />}>
      <div class="home" data-laptop={laptop ? "" : undefined}>
        <div class="stack">
          <h2 class="home-pitch">Banker, scorekeeper and battle board for your Axis &amp; Allies table.</h2>
          <div class="home-start">
            <Button variant="primary" icon="plus" href="/new">
              New game
            </Button>
            <Button icon="people" href="/join">
              Join with a code
            </Button>
          </div>
          {Boolean(fetched.error) && <Pending fetched={fetched} />}
          {laptop ? <LaptopGames games={laptop.results} /> : <PhoneGames />}
        </div>
        <div class="stack">
          {laptop && (
            <Card title="Open on a phone">
              <QrCode link={laptop.link} label="QR code of this Referee" />
              <p class="muted small">Phones need to be on the same wifi as this computer.</p>
            </Card>
          )}
          <Card>
            <Row art={<Icon name="dice" />} title="Odds calculator" detail="Needs no game" href="/odds" />
            <Row
              art={<Icon name="star" />}
              title="Leagues and tournaments"
              detail="Results, ratings and pairings"
              href="/leagues"
            />
            {laptop && (
              <Row
                art={<Icon name="qr" />}
                title="Reset a password"
                detail="For a league's member who has forgotten theirs"
                href="/account/forgotten"
              />
            )}
            <ImportRow />
          </Card>
        </div>
      </div>
      <p class="home-small-print muted small">
        Referee is unofficial: the games' publishers neither make nor endorse it.
      </p>
    </Screen>
  );
}
