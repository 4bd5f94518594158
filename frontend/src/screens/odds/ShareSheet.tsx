import { Button, Sheet, TextField, toast } from "../../ui";

/** Plain HTTP has no clipboard API, so the link is selected and copied the old way. */
function copy() {
  document.querySelector<HTMLInputElement>("input[name=odds-link]")?.select();
  toast(document.execCommand("copy") ? "Link copied" : "Hold the link to copy it");
}

export function ShareSheet({ address, onClose }: { address: string; onClose: () => void }) {
  return (
    <Sheet
      title="Share these odds"
      onClose={onClose}
      bar={
        <Button variant="primary" onClick={copy}>
          Copy link
        </Button>
      }
    >
      <TextField
        label="Link"
        name="odds-link"
        hint="It holds both forces and every option, and opens on any phone that reaches this Referee."
        readOnly
        value={location.origin + address}
        onChange={() => {}}
      />
    </Sheet>
  );
}
