import { useRef, useState } from "preact/hooks";
import { useFetched } from "../../api/useFetched";
import { keep, recall } from "../../storage";
import { Button, choices, copySelection, Pending, Segmented, Sheet } from "../../ui";
import { type ForumTable, forForum, type Markup } from "./forum";

const TITLE = "Copy for a forum";
const MARKUPS = choices<Markup>({ markdown: "Markdown", bbcode: "BBCode" });

interface Props {
  table: () => ForumTable | Promise<ForumTable>;
}

export function ForumCopy({ table }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon="share" onClick={() => setOpen(true)}>
        {TITLE}
      </Button>
      {open && <ForumSheet table={table} onClose={() => setOpen(false)} />}
    </>
  );
}

function ForumSheet({ table, onClose }: Props & { onClose: () => void }) {
  const fetched = useFetched(async () => table(), []);
  const [markup, setMarkup] = useState(() => recall<Markup>("markup", "markdown"));
  const box = useRef<HTMLTextAreaElement>(null);
  const copy = () => {
    keep("markup", markup);
    box.current?.select();
    copySelection("text", "Copied. Paste it into your post.");
  };
  const main = { text: "Copy", disabled: !fetched.data, onClick: copy };
  return (
    <Sheet title={TITLE} onClose={onClose} main={main}>
      <Segmented label="Written in" hideLabel options={MARKUPS} value={markup} onChange={setMarkup} />
      {fetched.data ? (
        <textarea
          ref={box}
          class="league-post"
          aria-label="The post"
          readOnly
          rows={9}
          value={forForum(fetched.data, markup)}
        />
      ) : (
        <Pending fetched={fetched} />
      )}
    </Sheet>
  );
}
