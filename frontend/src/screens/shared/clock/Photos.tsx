import { useState } from "preact/hooks";
import { messageOf } from "../../../api/client";
import type { Api } from "../../../api/types";
import { changeOrAsk } from "../../../table/askConsent";
import { useAnyTable } from "../../../table/useAnyTable";
import { Button, confirm, Pending, Sheet, toast, useFilePicker } from "../../../ui";
import { upload, usePicture } from "./pictures";
import { Stamp } from "./Stamp";
import "./Clock.css";

type Photo = Api<"PhotoView">;

export function Photos({ photos }: { photos: Photo[] }) {
  const [chosen, choose] = useState<number | null>(null);
  const open = photos.find(({ id }) => id === chosen);
  if (photos.length === 0) return null;
  return (
    <div class="photos">
      {photos.map(({ id, round }, n) => (
        <Thumbnail key={id} photo={id} label={`Photo ${photos.length - n}, round ${round}`} onOpen={choose} />
      ))}
      {open && <PhotoSheet photo={open} onClose={() => choose(null)} />}
    </div>
  );
}

function Thumbnail({
  photo,
  label,
  onOpen,
}: {
  photo: number;
  label: string;
  onOpen: (photo: number) => void;
}) {
  const { url } = usePicture(useAnyTable().game.id, photo, "thumbnail/");
  return (
    <button type="button" aria-label={label} onClick={() => onOpen(photo)}>
      {url && <img src={url} alt="" />}
    </button>
  );
}

function PhotoSheet({ photo, onClose }: { photo: Photo; onClose: () => void }) {
  const { game, connection, roundName } = useAnyTable();
  const { fetched, url } = usePicture(game.id, photo.id, "");
  const remove = async () => {
    if (!(await confirm({ title: "Delete this photo?", action: "Delete it", danger: true }))) return;
    const params = { path: { id: game.id, photo: photo.id } };
    await changeOrAsk(connection, { type: "delete_photo", photo: photo.id }, () =>
      connection.api.DELETE("/api/v1/games/{id}/photos/{photo}/", { params }),
    );
    await connection.refresh();
  };
  const bar = (
    <>
      {game.role !== "spectator" && (
        <Button icon="trash" request={remove}>
          Delete photo
        </Button>
      )}
      <Button
        icon="download"
        href={url}
        disabled={!url}
        download={`board-${roundName(photo.round).toLowerCase().replace(" ", "-")}-${photo.id}.jpg`}
      >
        Save
      </Button>
    </>
  );
  return (
    <Sheet title="The board" onClose={onClose} bar={bar}>
      {url ? (
        <img class="photo" src={url} width={photo.width} height={photo.height} alt="The board as it stood" />
      ) : (
        <Pending fetched={fetched} />
      )}
      <Stamp left={photo} />
    </Sheet>
  );
}

/** A file input offers the camera, even over plain HTTP. */
export function AddPhotos() {
  const { game, connection } = useAnyTable();
  const [busy, setBusy] = useState(false);
  const send = async (files: File[]) => {
    setBusy(true);
    try {
      for (const file of files) await upload(game.id, file);
    } catch (error) {
      // A photo just taken exists nowhere else. Those that did arrive are kept once, however often sent.
      toast(messageOf(error), { tone: "error", action: { label: "Try again", onClick: () => send(files) } });
    }
    await connection.refresh();
    setBusy(false);
  };
  const picker = useFilePicker("image/*", (...files) => send(files), true);
  return (
    <>
      <Button busy={busy} onClick={picker.open}>
        Add photos
      </Button>
      {picker.input}
    </>
  );
}
