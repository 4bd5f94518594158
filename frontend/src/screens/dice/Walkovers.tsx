export function Walkovers() {
  return null;
}
