import mark from "./mark.svg";

/** The app's mark: three pips in a sight. */
export function Mark({ size = 32 }: { size?: number }) {
  return <img src={mark} alt="" width={size} height={size} />;
}
