import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { dotted } from "../../../table/names";
import { Button, Card, choices, confirm, Notice, Pending, Row, Segmented, Select } from "../../../ui";
import { Form } from "../account/Form";
import { LeaguePage } from "../LeagueScreen";
import { useFromLeague, useLeague } from "../useLeague";
import { usePlayers } from "../usePlayers";
import { ROLES } from "../words";

type Member = Api<"MemberView">;

const MEMBER = "/api/v1/leagues/{league}/members/{member}/";
const MAY = {
  player: "Reports, confirms and disputes their own games.",
  referee: "Also records and rules on the games of others.",
  organiser: "Also changes the league, its members, seasons and events.",
};

function useChange() {
  const { client, path, reload } = useLeague();
  return async ({ id }: Member, body: Api<"MemberChange">) => {
    await client.PUT(MEMBER, { params: { path: { ...path, member: id } }, body });
    reload();
  };
}

export function Members() {
  const change = useChange();
  const { run } = useRequest();
  const players = usePlayers().data ?? [];
  const fetched = useFromLeague("/api/v1/leagues/{league}/members/");
  const [opened, open] = useState<Member>();
  const nameOf = (player: number | null) => players.find(({ id }) => id === player)?.name;
  const members = fetched.data?.results;
  const claim = (member: Member) => {
    const settle = (player: number | null) => run(() => change(member, { role: member.role, player }));
    const answers = (
      <>
        <Button onClick={() => settle(null)}>Refuse</Button>
        <Button variant="primary" onClick={() => settle(member.claims)}>
          Approve
        </Button>
      </>
    );
    return (
      <Notice
        key={member.id}
        title={`Is ${member.username} ${nameOf(member.claims) ?? "…"}?`}
        action={answers}
      >
        If so, that record and its games become this account's.
      </Notice>
    );
  };
  return (
    <LeaguePage title="Members" back="/more">
      {members?.filter(({ claims }) => claims).map(claim)}
      {members && !fetched.error ? (
        <Card>
          {members.map((member) => (
            <Row
              key={member.id}
              title={member.username}
              detail={dotted(ROLES[member.role], member.player ? nameOf(member.player) : "No record")}
              onClick={() => open(member)}
            />
          ))}
        </Card>
      ) : (
        <Pending fetched={fetched} />
      )}
      {opened && <MemberSheet member={opened} players={players} onClose={() => open(undefined)} />}
    </LeaguePage>
  );
}

interface SheetProps {
  member: Member;
  players: Api<"PlayerView">[];
  onClose: () => void;
}

function MemberSheet({ member, players, onClose }: SheetProps) {
  const { league, client, path, reload } = useLeague();
  const change = useChange();
  const { run } = useRequest();
  const [role, setRole] = useState(member.role);
  const [player, setPlayer] = useState(member.player);
  const records = players
    .filter(({ id, claimed }) => !claimed || id === member.player)
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const remove = () =>
    run(async () => {
      const body = "Their results stay. They can join again for as long as the invitation works.";
      if (!(await confirm({ title: `Remove ${member.username}?`, body, action: "Remove", danger: true })))
        return;
      await client.DELETE(MEMBER, { params: { path: { ...path, member: member.id } } });
      reload();
      onClose();
    });
  return (
    <Form
      title={member.username}
      action="Save"
      ready={role !== member.role || player !== member.player}
      onClose={onClose}
      onSubmit={() => change(member, { role, player }).then(onClose)}
    >
      <Segmented label="Role" options={choices(ROLES)} value={role} onChange={setRole} />
      <p class="muted small">{MAY[role]}</p>
      <Select
        label="Record"
        options={[{ value: 0, label: "None" }, ...records]}
        value={player ?? 0}
        onChange={(id) => setPlayer(id || null)}
      />
      {member.id !== league.me?.id && (
        <Button variant="quiet" icon="trash" onClick={remove}>
          Remove from the league
        </Button>
      )}
    </Form>
  );
}
