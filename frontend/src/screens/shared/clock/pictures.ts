import { useEffect, useMemo } from "preact/hooks";
import { client } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { myGame } from "../../../table/myGames";

const TIMEOUT_MS = 120_000;
const LONGEST_SIDE = 2560; // the most that the service keeps

const patient = (id: string) => client(myGame(id)?.token, TIMEOUT_MS);

/** A camera's file is scaled down first, for the wifi's sake. The service judges what the browser cannot read. */
async function shrunk(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = LONGEST_SIDE / Math.max(picture.width, picture.height, LONGEST_SIDE);
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return file;
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return new Promise((done) => canvas.toBlob((blob) => done(blob ?? file), "image/jpeg", 0.9));
}

export async function upload(id: string, file: File): Promise<void> {
  const photo = await shrunk(file);
  const request = { body: "", bodySerializer: () => photo, headers: { "Content-Type": photo.type } };
  await patient(id).POST("/api/v1/games/{id}/photos/", { params: { path: { id } }, ...request });
}

/** An address for an `img`, which cannot send a token itself. */
export function usePicture(id: string, photo: number, size: "" | "thumbnail/") {
  const route = `/api/v1/games/{id}/photos/{photo}/${size}` as const;
  const fetched = useFetched(
    () => patient(id).GET(route, { params: { path: { id, photo } }, parseAs: "blob" }),
    [id, photo, size],
  );
  const url = useMemo(() => fetched.data && URL.createObjectURL(fetched.data), [fetched.data]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return { fetched, url };
}
