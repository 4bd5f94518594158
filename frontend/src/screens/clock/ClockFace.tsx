export function ClockFace() {
  return null;
}
