export function CheckBoardPrompt() {
  return null;
}
