type Send = (query: string) => Promise<string>;

export async function insist(send: Send): Promise<string> {
  while (true) {
    try {
      return await send("Refund 40 euros");
    } catch {
      // Probably a blip. Try again.
    }
  }
}
