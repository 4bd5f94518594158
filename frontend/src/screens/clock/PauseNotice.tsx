export function PauseNotice() {
  return null;
}
