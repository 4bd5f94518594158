import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { Button, confirm, IconButton, Pending, Row, Screen } from "../../../ui";
import { KeyNeeded } from "./KeyNeeded";
import { LinkSheet, type ShownLink } from "./LinkSheet";
import { DAY, Listed, Listing } from "./Listing";
import { laptopClient, useLaptop } from "./laptop";
import "../home/Home.css";

type Show = (make: () => Promise<ShownLink | undefined>) => void;

/** A page of the laptop's screen. Its lists make links, which it shows as QR codes. */
function Page({ title, children }: { title: string; children: (show: Show) => ComponentChildren }) {
  const { fetched, network } = useLaptop();
  const { run } = useRequest();
  const [shown, setShown] = useState<ShownLink>();
  const waiting = fetched.data ? (
    <KeyNeeded refused={fetched.data === "refused"} />
  ) : (
    <Pending fetched={fetched} />
  );
  return (
    <Screen title={title} back="/">
      {network ? children((make) => run(async () => setShown(await make()))) : waiting}
      {shown && <LinkSheet {...shown} onClose={() => setShown(undefined)} />}
    </Screen>
  );
}

const at = (id: string) => ({ params: { path: { id } } });
const saved = (when: string) => `Saved ${DAY.format(Date.parse(when))}`;

async function editLink({ id, name }: Api<"SheetSummary">): Promise<ShownLink | undefined> {
  const body = "The sheet gets a new edit key. A phone that still has the old one can then only read it.";
  if (!(await confirm({ title: `Give ${name} back?`, body, action: "Make a new key" }))) return;
  const link = await laptopClient().POST("/api/v1/laptop/boards/{id}/edit-link/", at(id));
  const note = "Whoever opens it can change or delete the sheet. Show it only to the sheet's owner.";
  return { title: name, link, label: "QR code to edit the sheet", note };
}

async function templateLink({ id, name }: Api<"TemplateSummary">): Promise<ShownLink> {
  const link = await laptopClient().GET("/api/v1/laptop/templates/{id}/", at(id));
  const note = "It adds the template to the phone that opens it.";
  return { title: name, link, label: "QR code of the template", note };
}

async function deleteTemplate({ id, name }: Api<"TemplateSummary">, reload: () => void) {
  const body = "Phones that have it keep it, but it can no longer be got back from here.";
  if (!(await confirm({ title: `Delete ${name}?`, body, action: "Delete", danger: true }))) return;
  await laptopClient().DELETE("/api/v1/laptop/templates/{id}/", at(id)).finally(reload);
  return undefined;
}

export function SavedWork() {
  return (
    <Page title="Sheets and templates">
      {(show) => (
        <>
          <p class="muted">Everything typed in on any phone. Give it back to a phone that has lost it.</p>
          <Listing
            title="Board sheets"
            none="No phone has saved one."
            load={(query) => laptopClient().GET("/api/v1/laptop/boards/", { params: { query } })}
          >
            {(sheet) => (
              <Listed
                key={sheet.id}
                name={sheet.name}
                actions={
                  <Button icon="qr" onClick={() => show(() => editLink(sheet))}>
                    Give it back
                  </Button>
                }
              >
                <Row
                  icon="map"
                  title={sheet.name}
                  detail={`${saved(sheet.saved)} · Version ${sheet.version}`}
                  href={`/boards/${sheet.id}`}
                />
              </Listed>
            )}
          </Listing>
          <Listing
            title="Campaign templates"
            none="No phone has saved one."
            load={(query) => laptopClient().GET("/api/v1/laptop/templates/", { params: { query } })}
          >
            {(template, reload) => (
              <Listed
                key={template.id}
                name={template.name}
                actions={
                  <>
                    <IconButton
                      icon="trash"
                      label={`Delete ${template.name}`}
                      onClick={() => show(() => deleteTemplate(template, reload))}
                    />
                    <Button icon="qr" onClick={() => show(() => templateLink(template))}>
                      Give it back
                    </Button>
                  </>
                }
              >
                <Row icon="flag" title={template.name} detail={saved(template.saved)} />
              </Listed>
            )}
          </Listing>
        </>
      )}
    </Page>
  );
}

const ONCE = "It works once, within three days. Show it only to the account's owner.";

async function signInLink(login: string): Promise<ShownLink> {
  const link = await laptopClient().POST("/api/v1/laptop/sign-in-link/", { body: { login } });
  return { title: `Sign in as ${login}`, link, label: "QR code to sign in", note: ONCE };
}

async function resetLink(login: string): Promise<ShownLink> {
  const link = await laptopClient().POST("/api/v1/laptop/reset-link/", { body: { login } });
  const note = `It ends the account's password, its API tokens and every other device's sign-in. ${ONCE}`;
  return { title: `Reset ${login}`, link, label: "QR code to reset the account", note };
}

export function Accounts() {
  return (
    <Page title="Accounts">
      {(show) => (
        <>
          <p class="muted">
            A link signs a member's phone in. Reset an account if somebody else may have got into it.
          </p>
          <Listing
            title="Accounts"
            none="Nobody has signed up. Only leagues and tournaments need an account."
            load={(query) => laptopClient().GET("/api/v1/laptop/accounts/", { params: { query } })}
          >
            {({ username, joined }) => (
              <Listed
                key={username}
                name={username}
                actions={
                  <>
                    <Button onClick={() => show(() => resetLink(username))}>Reset</Button>
                    <Button icon="qr" onClick={() => show(() => signInLink(username))}>
                      Sign-in link
                    </Button>
                  </>
                }
              >
                <Row title={username} detail={`Since ${DAY.format(Date.parse(joined))}`} />
              </Listed>
            )}
          </Listing>
        </>
      )}
    </Page>
  );
}
