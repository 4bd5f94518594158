import { Art, type ArtProps, circle } from "./Art";

const dot = (x: number, y: number) => `M${x - 0.3} ${y - 0.3}h.6v.6h-.6zh.6`;
const RING = circle(12, 12, 9);

const ICONS = {
  back: "M15 5l-7 7 7 7",
  backspace: "M9 5h12v14H9l-6.5-7zM11.5 9.5l5 5m0-5l-5 5",
  capital: "M3 21h18M4 9h16l-8-6zM6 12.5v5m4-5v5m4-5v5m4-5v5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M4.5 12.5l5 5 10-11",
  clock: `${RING}M12 7v5l3.5 2`,
  close: "M6 6l12 12M18 6L6 18",
  coins: "M5 6.5a7 3 0 1 0 14 0a7 3 0 1 0-14 0v11a7 3 0 0 0 14 0v-11M5 12a7 3 0 0 0 14 0",
  dice: `M7 3.5h10A3.5 3.5 0 0 1 20.5 7v10a3.5 3.5 0 0 1-3.5 3.5H7A3.5 3.5 0 0 1 3.5 17V7A3.5 3.5 0 0 1 7 3.5z${dot(8, 16)}${dot(12, 12)}${dot(16, 8)}`,
  down: "M5 9l7 7 7-7",
  download: "M12 4v11m-5-5l5 5 5-5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  eye: `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${circle(12, 12, 3)}`,
  factory: "M3 20V13l6-4v4l6-4v4h2V4h4v16zM8 17h1m4 0h1",
  flag: "M5 21V4h14l-3.5 4.5L19 13H5",
  flask: "M8.5 3h7M10 3v6l-5.5 9.7A1.5 1.5 0 0 0 5.8 21h12.4a1.5 1.5 0 0 0 1.3-2.3L14 9V3M7 15h10",
  forward: "M9 5l7 7-7 7",
  help: `${RING}M9.3 9.5A2.7 2.7 0 1 1 13.3 12q-1.3.7-1.3 1.7${dot(12, 17)}`,
  info: `${RING}M12 11.5v5${dot(12, 7.8)}`,
  key: `${circle(7.5, 16.5, 4)}M10.5 13.5L20 4m-3.5 3.5l3 3M13.5 10.5l2 2`,
  log: "M5 3h14v18H5zM9 8h6m-6 4h6m-6 4h3",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  people: `${circle(9, 8, 3.5)}M2.5 20a6.5 5.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6m2 3.7q3.5 1.5 3.5 5`,
  plus: "M5 12h14M12 5v14",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h3v3h3v3m-6 0h2m4-6v0m-6 0v3",
  route: `${circle(5.5, 18.5, 2.5)}${circle(18.5, 5.5, 2.5)}M8 18.5h8a3.25 3.25 0 0 0 0-6.5H8a3.25 3.25 0 0 1 0-6.5h8`,
  search: `${circle(10.5, 10.5, 6.5)}M15.5 15.5l5 5`,
  settings: `M4 7h8m5 0h3M4 17h3m5 0h8${circle(14.5, 7, 2.5)}${circle(9.5, 17, 2.5)}`,
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2L7.7 14 3 9.6l6.3-.7z",
  swords:
    "M4 4l16 16M20 4L4 20M13.5 19.5l6-6M10.5 19.5l-6-6M4 4l3.5 1L12 9.5 16.5 5 20 4l-1 3.5-4.5 4.5M4 4l1 3.5L9.5 12",
  target: `${circle(12, 12, 7)}M12 2v5m0 10v5M2 12h5m10 0h5${dot(12, 12)}`,
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10.5a5.75 5.75 0 0 1 0 11.5H9",
  up: "M5 15l7-7 7 7",
  warning: `M12 3.5L22 20.5H2zM12 10v4${dot(12, 17.2)}`,
};

export type IconName = keyof typeof ICONS;

export function Icon({ name, size = 22, label }: ArtProps & { name: IconName }) {
  return (
    <Art label={label} class="icon" viewBox="0 0 24 24" width={size} height={size}>
      <path
        d={ICONS[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.8"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </Art>
  );
}
