export function ReportGame() {
  return null;
}
