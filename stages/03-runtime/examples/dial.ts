type Dial = (phone: string) => Promise<boolean>;

/** Rings round until someone answers. Each ring costs a coin. */
export async function ringRound(phones: string[], dial: Dial, coins: number) {
  const log: { phone: string; answered: boolean }[] = [];

  for (const phone of phones) {
    if (log.length >= coins) {
      return { status: "out of coins", log };
    }
    let answered: boolean;
    try {
      answered = await dial(phone);
    } catch {
      answered = false; // A dead line costs a coin too.
    }
    log.push({ phone, answered });
    if (answered) return { status: "reached", log };
  }
  return { status: "nobody home", log };
}
