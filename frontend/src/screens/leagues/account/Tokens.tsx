import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { Card, confirm, IconButton, Row, Sheet, TextField } from "../../../ui";
import { moment } from "../words";
import { Form } from "./Form";
import { accountClient } from "./session";
import "../../shared/QrCode.css";

export function Tokens({ tokens, onChange }: { tokens: Api<"TokenView">[]; onChange: () => void }) {
  const { run } = useRequest();
  const [name, setName] = useState<string | null>(null);
  const [made, setMade] = useState("");
  const make = async (name: string) => {
    setMade((await accountClient().POST("/api/v1/account/tokens/", { body: { name } })).token);
    setName(null);
    onChange();
  };
  const revoke = ({ id, name }: Api<"TokenView">) =>
    run(async () => {
      const body = "A program that uses it stops working at once.";
      if (!(await confirm({ title: `Revoke ${name}?`, body, action: "Revoke", danger: true }))) return;
      await accountClient().DELETE("/api/v1/account/tokens/{token}/", { params: { path: { token: id } } });
      onChange();
    });
  const add = { text: "New token", icon: "plus", onClick: () => setName("") } as const;
  return (
    <>
      <Card title="API tokens" action={add}>
        <p class="muted small">A token lets a program do all that your account may.</p>
        {tokens.map((token) => (
          <Row
            key={token.id}
            title={token.name}
            detail={moment(token.created)}
            value={<IconButton icon="trash" label={`Revoke ${token.name}`} onClick={() => revoke(token)} />}
          />
        ))}
      </Card>
      {name !== null && (
        <Form
          title="New API token"
          action="Make it"
          onClose={() => setName(null)}
          onSubmit={() => make(name.trim())}
        >
          <TextField label="What it is for" required maxLength={60} value={name} onChange={setName} />
        </Form>
      )}
      {made && (
        <Sheet title="Your new token" onClose={() => setMade("")}>
          <output class="qr-address" aria-label="Token">
            {made}
          </output>
          <p class="muted small">
            Copy it now: it is shown this once. Send it as <code>Authorization: Bearer TOKEN</code>.
          </p>
        </Sheet>
      )}
    </>
  );
}
