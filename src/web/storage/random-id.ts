/** A version 4 UUID. `crypto.randomUUID` is missing on plain HTTP, and `getRandomValues` is not. */
export function randomId(): string {
  const nibbles = crypto.getRandomValues(new Uint8Array(36));
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (slot, index: number) => {
    const nibble = (nibbles[index] ?? 0) % 16;
    return (slot === "x" ? nibble : 8 + (nibble % 4)).toString(16);
  });
}
